//! What the app lends its views for one frame.

use crate::gui::look::notice::Notice;
use crate::gui::protocol::{Panel, Pen, ViewContext};
use crate::gui::services::collection::Collection;
use crate::gui::services::status::Status;

pub struct Views<'a> {
    pub view: ViewContext<'a>,
    pub pen: Pen,
    pub status: &'a Status,
    pub panel: Option<&'a mut Box<dyn Panel>>,
    pub collection: Option<&'a mut Collection>,
    pub notice: Option<Notice>,
    /// Reading or saving that is under way.
    pub activity: Option<Notice>,
}
