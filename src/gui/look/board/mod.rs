//! The board as a widget: size, allocate, interact, paint.

mod aids;
mod geometry;
mod insets;
mod paint;
mod reasoning;
mod rules;
mod words;

pub use geometry::columns_of_digits;
pub use words::describe;

use crate::board::{Candidate, Cell, CellSet};
use crate::gui::look::pointer;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Palette;
use egui::{Event, EventFilter, Id, PointerButton, Popup, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo};
use geometry::Geometry;
use paint::{Canvas, Cursor};

/// The board is one stop for the keyboard; its cells are only for the mouse and screen readers.
pub fn id() -> Id {
    Id::unique("board")
}

/// Lets whatever is drawn in `rect` take the keys as the board does.
pub fn hold_keyboard(ui: &Ui, rect: Rect) {
    // An open menu keeps the keyboard: its arrow keys would otherwise find the board behind it.
    let sense = if Popup::is_any_open(ui.ctx()) { Sense::hover() } else { Sense::focusable_noninteractive() };
    ui.interact(rect, id(), sense).widget_info(|| WidgetInfo::labeled(Role::Grid, true, "Sudoku board"));
    let keys = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), keys));
}

/// What the mouse did on the board.
pub struct Mouse {
    /// For each cell, the pencil mark's place that the mouse is nearest to, and the cell's response.
    pub cells: Vec<(Candidate, Response)>,
    /// Where a drag that starts in this frame began. A quick one is on another cell by now.
    pub drag_origin: Option<Cell>,
    /// The cells that a drag passed in this frame. Their edges do not count, so that it can go diagonally.
    pub dragged_over: Vec<Cell>,
}

/// Draws `scene` as large as fits. The cursor is on `selected`.
pub fn show(ui: &mut Ui, scene: &Scene, selected: Cell, selection: CellSet) -> Mouse {
    let geometry = Geometry::fit(&scene.rules, ui.max_rect(), ui.pixels_per_point());
    let conflicts = scene.rules.cells_in_conflict(&scene.grid());
    hold_keyboard(ui, geometry.board());
    let cell_id = |cell: Cell| id().with(cell.index());
    ui.accesskit_node_builder(id(), |node| node.set_active_descendant(cell_id(selected).accesskit_id()));

    let focused = ui.memory(|memory| memory.has_focus(id()));
    let mut cursor = Cursor { selected, selection, hovered: None, focused };
    let (point, step) =
        ui.input(|input| (input.pointer.interact_pos().unwrap_or_default(), input.pointer.delta()));
    let mut mouse = Mouse { cells: Vec::new(), drag_origin: None, dragged_over: Vec::new() };
    for cell in geometry.size.cells() {
        let response = ui.interact(geometry.cell(cell), cell_id(cell), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Cell, true, cell == selected, describe(scene, cell, conflicts))
        });
        if response.hovered() {
            cursor.hovered = Some(cell);
            scene.digits[cell.index()].iter().for_each(|&(digit, _)| pointer::report(ui, digit));
        }
        if (response.clicked() || response.drag_started()) && !focused {
            ui.memory_mut(|memory| memory.request_focus(id()));
        }
        if response.dragged_by(PointerButton::Primary) {
            let origin = ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started());
            let is_there = |&cell: &Cell| origin.is_some_and(|origin| geometry.cell(cell).contains(origin));
            mouse.drag_origin = geometry.size.cells().find(is_there).or(origin.map(|_| cell));
            mouse.dragged_over = geometry.cells_along(&way_of_the_mouse(ui, origin.unwrap_or(point - step)));
        }
        mouse.cells.push((geometry.mark_near(cell, point), response));
    }
    Canvas { painter: ui.painter(), geometry, palette: Palette::of(ui), rules: &scene.rules }.paint(
        scene,
        conflicts,
        Some(&cursor),
    );
    mouse
}

/// Every point of this frame counts, or a quick drag would cut its corners.
fn way_of_the_mouse(ui: &Ui, start: Pos2) -> Vec<Pos2> {
    let point = |event: &Event| if let Event::PointerMoved(point) = event { Some(*point) } else { None };
    ui.input(|input| [start].into_iter().chain(input.events.iter().filter_map(point)).collect())
}

/// Draws `scene` in `space`, only to be looked at.
pub fn show_small(ui: &Ui, space: Rect, scene: &Scene) {
    let geometry = Geometry::fit_unlabelled(&scene.rules, space, ui.pixels_per_point());
    let canvas = Canvas { painter: ui.painter(), geometry, palette: Palette::of(ui), rules: &scene.rules };
    canvas.paint(scene, scene.rules.cells_in_conflict(&scene.grid()), None);
}
