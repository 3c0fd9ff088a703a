//! The sidebar: the headline, Solve and Clear Board, and then whatever serves the person now.

use super::views::Views;
use crate::game::{Action, Source};
use crate::gui::look::activity::Activity;
use crate::gui::look::notice::{Answer, Offer};
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::panels::home;
use crate::gui::protocol::{Command, PanelKind, Stage};
use crate::gui::services::headlines;
use egui::{Ui, UiBuilder};

/// With less room than this, an open list takes the pad's place while clues are entered.
const ROOM_FOR_LIST_AND_PAD: f32 = 480.0;

pub fn show(ui: &mut Ui, views: &mut Views) {
    let game = views.view.game;
    let of_panel = views.panel.as_ref().and_then(|panel| panel.headline(game.board()));
    of_panel.unwrap_or_else(|| headlines::of(game, views.status.verdict())).show(ui);
    let emphasis = match views.stage {
        Stage::Entering => Emphasis::First,
        Stage::Finished if next_puzzle(views).is_none() => Emphasis::Second,
        _ => Emphasis::None,
    };
    let buttons = [("Solve", Command::Open(PanelKind::Solve)), ("Clear Board", Command::Edit(Action::Clear))];
    views.view.ask_all(widgets::lead_row(ui, emphasis, buttons));
    ui.separator();

    // A message takes its room from the bottom, so nothing above it moves.
    let mut rest = ui.available_rect_before_wrap();
    let room = rest.height();
    let activity = views.transfer.take().map(|activity| (activity, Activity::place(rest)));
    let notice = views.notice.take().filter(|_| activity.is_none()).map(|notice| notice.lay_out(ui, rest));
    if let Some(foot) =
        activity.as_ref().map(|(_, place)| *place).or(notice.as_ref().map(|notice| notice.rect))
    {
        rest.max.y = foot.top() - 6.0;
    }
    let mut below = ui.new_child(UiBuilder::new().id_salt("panel").max_rect(rest));
    below.shrink_clip_rect(rest.expand(2.0));
    what_applies_now(&mut below, views, room);
    if activity.is_some_and(|(activity, place)| activity.show(ui, place)) {
        views.view.ask(Command::StopTransfer);
    }
    views.view.ask_all(notice.and_then(|notice| notice.show(ui)).map(|answer| match answer {
        Answer::Dismissed => Command::Dismiss,
        Answer::Took(Offer::StartAfresh) => Command::Edit(Action::StartAfresh),
        Answer::Took(Offer::PutBack) => Command::PutBack,
        Answer::Took(Offer::TypePath) => Command::TypePath,
    }));
}

/// The button that leads on from a finished board, where Clear Board is not the way.
fn next_puzzle(views: &Views) -> Option<(&'static str, Command)> {
    match views.view.game.attempt().source {
        _ if views.stage != Stage::Finished => None,
        Source::Generated => Some(("Another Puzzle", Command::AnotherPuzzle)),
        _ => views.list.as_ref()?.has_next().then_some(("Next Puzzle", Command::TurnPage(1))),
    }
}

fn what_applies_now(ui: &mut Ui, views: &mut Views, room: f32) {
    let next_puzzle = next_puzzle(views);
    let Views { view, status, panel, list, stage, .. } = views;
    if let Some(list) = list {
        list.pager(ui, view);
    }
    view.ask_all(next_puzzle.and_then(|button| widgets::lead_row(ui, Emphasis::First, [button])));
    match (panel, list) {
        // Each panel scrolls on its own, so that a new one starts at its top.
        (Some(panel), _) => widgets::scrolling(ui, panel.name(), |ui| panel.show(ui, view)),
        (None, None) => widgets::scrolling(ui, "home", |ui| home::show(ui, view, status, room)),
        (None, Some(list)) => {
            home::lead(ui, view, status);
            if *stage == Stage::Working || *stage == Stage::Entering && room >= ROOM_FOR_LIST_AND_PAD {
                home::pad_and_pens(ui, view, home::pad_height(0.0));
            }
            if *stage == Stage::Working && room >= ROOM_FOR_LIST_AND_PAD {
                home::combinations_above_list(ui, view);
            }
            list.show(ui, view);
        }
    }
}
