//! The method that Solve uses, and the speed at which it is shown.

use crate::game::replay::Pace;
use crate::gui::look::widgets;
use crate::gui::protocol::ViewContext;
use crate::search::Method;
use egui::Ui;

pub const METHODS: [Method; 3] = [Method::Singles, Method::Likeliest, Method::Backtracking];

pub const PACES: [(Pace, &str); 5] = [
    (Pace::Automatic, "Auto speed"),
    (Pace::StepsPerSecond(1), "1 step/s"),
    (Pace::StepsPerSecond(5), "5 steps/s"),
    (Pace::StepsPerSecond(25), "25 steps/s"),
    (Pace::StepsPerSecond(250), "250 steps/s"),
];

pub const fn method_name(method: Method) -> &'static str {
    match method {
        Method::Singles => "Singles",
        Method::Backtracking => "Backtracking",
        Method::Likeliest => "Likeliest",
    }
}

pub fn show(ui: &mut Ui, view: &mut ViewContext) {
    let (methods, width) = (METHODS.map(|method| (method, method_name(method))), widgets::share(ui, 2));
    ui.horizontal(|ui| {
        // The narrowest sidebar has no room for "Backtracking" with the usual padding.
        ui.spacing_mut().button_padding.x = if width < 120.0 { 4.0 } else { 8.0 };
        ui.spacing_mut().icon_spacing = 0.0;
        widgets::drop_down(ui, "Method", width, &mut view.settings.method, &methods);
        widgets::drop_down(ui, "Speed", width, &mut view.settings.pace, &PACES);
    });
}
