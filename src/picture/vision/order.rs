//! The order in which the grids of a picture or a page are listed.

use super::locate::Mesh;

/// Grids whose sides are within this share of each other count as equal.
const ABOUT_EQUAL: f64 = 0.8;

/// Largest first, and those of about equal size in reading order.
pub fn largest_first<T>(mut items: Vec<T>, mesh_of: impl Fn(&T) -> &Mesh) -> Vec<T> {
    let size = |item: &T| mesh_of(item).side();
    items.sort_by(|a, b| size(b).total_cmp(&size(a)));
    let mut ordered = Vec::new();
    while let Some(largest) = items.first().map(size) {
        let equals = items.iter().skip(1).take_while(|item| size(item) >= largest * ABOUT_EQUAL).count();
        ordered.extend(reading_order(items.drain(..=equals).collect(), &mesh_of));
    }
    ordered
}

/// Row by row, as the grids themselves stand, since the picture may be sideways.
pub fn reading_order<T>(mut items: Vec<T>, mesh_of: impl Fn(&T) -> &Mesh) -> Vec<T> {
    let Some(across) = items.first().map(|item| mesh_of(item).across().normalize()) else { return items };
    let right = |item: &T| across.dot(mesh_of(item).middle().to_vec2());
    let down = |item: &T| across.cross(mesh_of(item).middle().to_vec2());
    items.sort_by(|a, b| down(a).total_cmp(&down(b)));
    let mut rest = &mut items[..];
    while let Some(foot) = rest.first().map(|item| down(item) + mesh_of(item).side() / 2.0) {
        let length = 1 + rest.iter().skip(1).take_while(|item| down(item) < foot).count();
        let (row, below) = rest.split_at_mut(length);
        row.sort_by(|a, b| right(a).total_cmp(&right(b)));
        rest = below;
    }
    items
}
