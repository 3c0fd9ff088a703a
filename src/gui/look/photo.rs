//! A picture on the screen.

use super::theme::Palette;
use crate::board::Cell;
use crate::picture::Pixels;
use egui::{Color32, ColorImage, Context, Pos2, Rect, StrokeKind, TextureFilter, TextureHandle, TextureId};
use egui::{TextureOptions, Ui, Vec2, vec2};

/// All of a texture, in its own coordinates.
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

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
        ui.painter().image(self.id(), rect, WHOLE, Color32::WHITE);
        ui.painter().rect_stroke(rect, 0, (1.0, Palette::of(ui).rule), StrokeKind::Outside);
        rect
    }
}

/// Where `cell` is in a straightened picture that fills `grid`.
pub fn cell_in(grid: Rect, cell: Cell) -> Rect {
    let size: Vec2 = grid.size() / 9.0;
    Rect::from_min_size(grid.min + size * vec2(cell.column() as f32, cell.row() as f32), size)
}
