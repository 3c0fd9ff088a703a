//! A picture on the screen.

use super::theme::{Palette, Tone};
use crate::board::{Cell, CellSet, Size};
use crate::picture::Pixels;
use egui::emath::RectTransform;
use egui::{Color32, ColorImage, Context, Pos2, Rect, StrokeKind, TextureFilter, TextureHandle, TextureId};
use egui::{Role, Sense, TextureOptions, Theme, Ui, Vec2, WidgetInfo, vec2};

/// Any smaller, and its digits cannot be read.
const SMALLEST_GRID: f32 = 150.0;
/// How many cells across a close-up shows.
const CLOSE_UP: usize = 5;

/// All of a texture, in its own coordinates.
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

#[derive(Clone)]
pub struct Photo(TextureHandle);

impl Photo {
    pub fn new(ctx: &Context, pixels: &Pixels) -> Self {
        let image = ColorImage::from_rgb([pixels.width, pixels.height], &pixels.rgb);
        // Without mipmaps, thin lines vanish when it is shown small.
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        Self(ctx.load_texture("photo", image, options))
    }

    pub fn id(&self) -> TextureId {
        self.0.id()
    }

    /// Draws it as large as fits in the middle of `space`, and returns where.
    pub fn show(&self, ui: &Ui, space: Rect) -> Rect {
        let size = self.0.resolution_vec2();
        let rect = Rect::from_center_size(space.center(), size * (space.size() / size).min_elem());
        self.show_part(ui, rect, WHOLE);
        rect
    }

    /// A straightened picture across the sidebar, with cells framed. It gives up height to leave `room_below`.
    /// Returns the cell that was clicked.
    pub fn show_grid(
        &self,
        ui: &mut Ui,
        view: GridView,
        room_below: f32,
        frames: &[(CellSet, Tone)],
    ) -> Option<Cell> {
        let width = ui.available_width();
        let side = (ui.available_height() - room_below).max(SMALLEST_GRID).min(width - 2.0);
        let (space, response) = ui.allocate_exact_size(vec2(width, side), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The picture, straightened"));
        let (window, part) = (Rect::from_center_size(space.center(), Vec2::splat(side)), view.part());
        self.show_part(ui, window, part);
        let grid = RectTransform::from_to(part, window).transform_rect(WHOLE);
        let painter = ui.painter().with_clip_rect(window.expand(1.0));
        for (cell, tone) in
            frames.iter().flat_map(|&(cells, tone)| cells.iter().map(move |cell| (cell, tone)))
        {
            // Paper is light in either theme.
            let colour = Palette::in_theme(Theme::Light).tone(tone);
            painter.rect_stroke(cell_in(grid, view.size, cell), 2, (2.0, colour), StrokeKind::Middle);
        }
        let at = response.interact_pointer_pos().filter(|&at| response.clicked() && window.contains(at))?;
        view.size.cells().find(|&cell| cell_in(grid, view.size, cell).contains(at))
    }

    fn show_part(&self, ui: &Ui, rect: Rect, part: Rect) {
        ui.painter().image(self.id(), rect, part, Color32::WHITE);
        ui.painter().rect_stroke(rect, 0, (1.0, Palette::of(ui).rule), StrokeKind::Outside);
    }
}

/// How much of a straightened picture to show.
#[derive(Clone, Copy)]
pub struct GridView {
    pub size: Size,
    /// Only the cells near this one, since sums and cages are too small to compare in the whole.
    pub near: Option<Cell>,
}

impl GridView {
    fn part(self) -> Rect {
        let Some(cell) = self.near.filter(|_| self.size.side() > CLOSE_UP + 1) else { return WHOLE };
        let first = |line: usize| line.saturating_sub(CLOSE_UP / 2).min(self.size.side() - CLOSE_UP);
        let corner = cell_in(WHOLE, self.size, Cell::new(first(cell.row()), first(cell.column())));
        Rect::from_min_size(corner.min, corner.size() * CLOSE_UP as f32)
    }
}

/// Where `cell` is in a straightened picture that fills `grid`.
pub fn cell_in(grid: Rect, size: Size, cell: Cell) -> Rect {
    let step = grid.size() / size.side() as f32;
    Rect::from_min_size(grid.min + step * vec2(cell.column() as f32, cell.row() as f32), step)
}
