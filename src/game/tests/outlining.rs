//! Entering cages and regions, and changing the kind.

use super::*;
use crate::testing::kind;

fn blank(side: usize, rules: &str) -> Game {
    after([Action::SetRules(Rules::of_kind(kind(side, rules)))])
}

/// Figures, and `>`, `<`, `v` and `^` for Shift with an arrow.
fn keys(game: Game, keys: &str) -> Game {
    game.after(keys.chars().filter(|&key| key != ' ').map(|key| match key {
        '>' => Action::ExtendBy(0, 1),
        '<' => Action::ExtendBy(0, -1),
        'v' => Action::ExtendBy(1, 0),
        '^' => Action::ExtendBy(-1, 0),
        figure => Action::Figure(figure as u8 - b'0'),
    }))
}

fn cages(game: &Game) -> Vec<String> {
    game.rules().cages().iter().map(|cage| format!("{} {:?}", cage.sum, cage.cells)).collect()
}

#[test]
fn a_sum_ends_by_itself_and_the_cursor_goes_to_the_next_free_cell() {
    let game = keys(blank(9, "killer"), "v 9 > 10 7 >v< 30");
    assert_eq!(
        cages(&game),
        ["9 {r1c1, r2c1}", "10 {r1c2, r1c3}", "7 {r1c4}", "30 {r1c5, r1c6, r2c5, r2c6}"]
    );
    assert_eq!(game.selected(), Cell::new(0, 6));
}

#[test]
fn a_sum_that_the_cells_cannot_make_stays_one_sum() {
    assert_eq!(cages(&keys(blank(9, "killer"), "> 25")), ["25 {r1c1, r1c2}"]);
}

#[test]
fn a_sum_that_may_go_on_waits_for_space() {
    let game = keys(blank(16, "killer"), "> 3");
    assert_eq!(cages(&keys(game.clone(), "1")), ["31 {r1c1, r1c2}"]);
    assert_eq!(cages(&keys(game.after([Action::Type(None)]), "1")), ["3 {r1c1, r1c2}", "1 {r1c3}"]);
}

#[test]
fn a_cage_is_one_step_to_undo_and_backspace_takes_back_one_figure() {
    let game = keys(blank(9, "killer"), "> 9 > 15");
    assert_eq!(cages(&game.clone().after([Action::Undo])), ["9 {r1c1, r1c2}"]);
    assert_eq!(cages(&keys(game.after([Action::Backspace]), "6")), ["9 {r1c1, r1c2}", "16 {r1c3, r1c4}"]);
}

#[test]
fn one_cell_stands_for_its_cage_and_a_new_cage_replaces_those_it_overlaps() {
    let game = keys(blank(9, "killer"), "> 9 > 15").after([Action::Click(Cell::new(0, 1))]);
    assert_eq!(cages(&keys(game.clone(), "11")), ["11 {r1c1, r1c2}", "15 {r1c3, r1c4}"]);
    assert_eq!(cages(&game.clone().after([Action::Delete])), ["15 {r1c3, r1c4}"]);
    assert_eq!(cages(&keys(game, "> 4")), ["4 {r1c2, r1c3}"]);
}

#[test]
fn the_last_region_fills_itself_and_the_clues_are_next() {
    assert_eq!(keys(blank(4, "jigsaw"), ">><<v v<< >v").pen(), Pen::Region);
    let game = keys(blank(4, "jigsaw"), ">><<v v<< >v<");
    let regions = Layout::regions_of(game.size(), "aaababbbccddccdd".chars());
    assert_eq!((game.rules().blocks(), game.rules().unfinished()), (regions, None));
    assert_eq!((game.pen(), game.selected()), (Pen::Clue, R1C1));
}

#[test]
fn dragging_across_a_wall_moves_it() {
    let mut game = keys(blank(4, "jigsaw"), ">><<v v<< >v<").after([Action::SetPen(Pen::Region)]);
    let mut drag = |from: &str, to: &str| {
        game.apply(Action::Click(Cell::named(from).unwrap()));
        game.apply(Action::Extend(Cell::named(to).unwrap()));
        game.rules().unfinished().is_none()
    };
    assert_eq!([drag("r2c1", "r2c2"), drag("r1c4", "r1c3")], [false, true]);
}

#[test]
fn clear_board_keeps_the_kind_and_drops_cages_and_regions() {
    let entered = keys(blank(4, "jigsaw killer diagonal"), ">><<v v<< >v< > 3");
    assert_eq!(cages(&entered), ["3 {r1c1, r1c2}"]);
    let cleared = entered.clone().after([Action::Clear]);
    assert_eq!((cleared.rules(), cleared.pen()), (&Rules::of_kind(entered.rules().kind()), Pen::Region));
    assert_eq!(cleared.after([Action::Undo]).rules(), entered.rules());
}

#[test]
fn another_rule_keeps_the_clues_and_another_size_can_be_undone() {
    let set = |side, rules| Action::SetRules(Rules::of_kind(kind(side, rules)));
    let diagonal = typed(EASY).after([set(9, "diagonal")]);
    assert_eq!((diagonal.clues(), diagonal.rules().kind().diagonals), (grid(EASY), true));
    let small = diagonal.clone().after([set(6, "")]);
    assert!(small.board().is_blank() && small.size().side() == 6);
    assert_eq!(small.after([Action::Undo]).puzzle(), diagonal.puzzle());
}

#[test]
fn typing_pushing_and_overflow_follow_the_size() {
    let mut game = blank(4, "");
    assert_eq!(type_on(&mut game, "1..2............3"), [Remark::TooManyKeys]);
    let game = game.after([Action::Select(R1C1), Action::Pull(Unit::Cell), Action::Push(Unit::Row)]);
    assert_eq!(game.clues().to_string(), "......2.........");
}
