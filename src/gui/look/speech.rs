//! What a screen reader says besides the control that has the keyboard.

use egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use egui::{Context, Event, FullOutput, Id, Plugin, RawInput};

const NAME: &str = "Ninefold";
/// Seconds in which little of a sentence is heard.
const MOMENT: f64 = 1.0;

/// How news gets to the screen reader.
#[derive(Clone, Copy)]
pub enum Route {
    LiveRegion,
    /// Through what has the keyboard, since Orca 43 ignores live regions: before its name as the keyboard
    /// arrives there, and later as its description, since Orca also ignores a cell's new name.
    Focus,
}

pub struct Speech {
    route: Route,
    /// The texts on the screen, in this frame and in the last.
    shown: [Vec<String>; 2],
    news: Vec<String>,
    /// What has been said since the last key, and when.
    recent: (String, f64),
    carrier: Carrier,
    /// The one before keeps its texts until this one's arrival has been heard, or they would be read again.
    left: Carrier,
}

/// A node, and the news that it bears.
#[derive(Default)]
struct Carrier {
    id: Option<NodeId>,
    before_name: String,
    description: String,
}

/// Has `text` said once.
pub fn say(ctx: &Context, text: impl ToString) {
    ctx.with_plugin(|speech: &mut Speech| speech.news.push(text.to_string()));
}

/// Has `text` said when it comes onto the screen. Call it in each frame that shows it.
pub fn say_on_arrival(ctx: &Context, text: &str) {
    ctx.with_plugin(|Speech { shown: [now, before], news, .. }: &mut Speech| {
        news.extend((!before.iter().any(|shown| shown == text)).then(|| text.to_owned()));
        now.push(text.to_owned());
    });
}

impl Speech {
    pub fn new(route: Route) -> Self {
        let (shown, recent, carrier, left) = Default::default();
        Self { route, shown, news: vec![NAME.to_owned()], recent, carrier, left }
    }

    /// Each piece of news cuts off the last, so one that follows at once repeats it.
    fn take_news(&mut self, now: f64) -> Option<String> {
        let news = self.news.drain(..).map(|text| sentence(&text)).reduce(|all, next| all + &next)?;
        let unheard = if now - self.recent.1 < MOMENT { &*self.recent.0 } else { "" };
        self.recent = (format!("{unheard}{news}"), now);
        Some(self.recent.0.clone())
    }

    fn deliver(&mut self, news: Option<String>, tree: &mut TreeUpdate) -> Option<()> {
        let root = egui::accesskit_root_id().accesskit_id();
        node(tree, root)?.set_label(NAME);
        let id = match self.route {
            Route::Focus => node(tree, tree.focus)?.active_descendant().unwrap_or(tree.focus),
            Route::LiveRegion => {
                let (id, mut region) = (Id::unique("speech").accesskit_id(), Node::new(Role::Status));
                region.set_live(Live::Polite);
                node(tree, root)?.push_child(id);
                tree.nodes.push((id, region));
                id
            }
        };
        let has_arrived = self.carrier.id != Some(id);
        self.left = Carrier::default();
        if has_arrived {
            self.left = std::mem::replace(&mut self.carrier, Carrier { id: Some(id), ..Carrier::default() });
        }
        let slot = match self.route {
            Route::Focus if !has_arrived => &mut self.carrier.description,
            _ => &mut self.carrier.before_name,
        };
        if let Some(news) = news {
            // Only a change is read out.
            *slot = if *slot == news { news + " " } else { news };
        }
        self.left.mark(tree);
        self.carrier.mark(tree)
    }
}

impl Carrier {
    fn mark(&self, tree: &mut TreeUpdate) -> Option<()> {
        let node = node(tree, self.id?)?;
        match node.role() {
            _ if self.before_name.is_empty() => {}
            Role::Label => node.set_value(self.before_name.clone() + node.value().unwrap_or_default()),
            _ => node.set_label(self.before_name.clone() + node.label().unwrap_or_default()),
        }
        (!self.description.is_empty()).then(|| node.set_description(&*self.description))
    }
}

fn node(tree: &mut TreeUpdate, id: NodeId) -> Option<&mut Node> {
    tree.nodes.iter_mut().find(|(its, _)| *its == id).map(|(_, node)| node)
}

/// With a full stop, and with `r4c7` in words.
fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?', '…', ':']) { "" } else { "." };
    format!("{}{stop} ", regex!(r"\br(\d)c(\d)\b").replace_all(text, "row $1 column $2"))
}

impl Plugin for Speech {
    fn debug_name(&self) -> &'static str {
        "speech"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let is_press =
            |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { .. });
        if input.events.iter().any(is_press) {
            self.recent.0.clear();
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.shown.swap(0, 1);
        self.shown[0].clear();
        match &mut output.platform_output.accesskit_update {
            Some(tree) => {
                let news = self.take_news(ctx.input(|input| input.time));
                self.deliver(news, tree);
            }
            // A screen reader connects after the window has opened, and all that shows is then new to it.
            None => *self = Self::new(self.route),
        }
    }
}
