//! Input that must be gathered whole before it can be read: JSON, XML, HTML and Solo's saved games.

mod cells;
mod markup;
mod node;
mod tree;

use super::apps::solo;
use super::error::Cause;
use super::{Item, ReadError, limits};
use node::Node;
use std::borrow::Cow;

pub struct Document {
    kind: Kind,
    pub first_line: u64,
    pub text: String,
}

#[derive(Clone, Copy)]
enum Kind {
    /// With the number of brackets that are open.
    Json(usize),
    Markup,
    SoloSave,
}

impl Document {
    /// JSON may start on any line, as in a chat or in JSON Lines. The others must start the input.
    pub fn opened_by(first_line: u64, line: &str, starts_input: bool) -> Option<Self> {
        let mut start = line.bytes().filter(|byte| !byte.is_ascii_whitespace());
        let kind = match (start.next()?, start.next()) {
            (b'{', None | Some(b'"')) | (b'[', None | Some(b'"' | b'[' | b'{')) => Kind::Json(0),
            (b'<', Some(b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z')) if starts_input => Kind::Markup,
            _ if starts_input && line.starts_with(solo::SAVE_MARK) => Kind::SoloSave,
            _ => return None,
        };
        Some(Self { kind, first_line, text: String::new() })
    }

    /// Whether `line` starts another value where JSON has no room for one, as after a cut line of JSON Lines.
    pub fn is_cut_off_by(&self, line: &str) -> bool {
        matches!(self.kind, Kind::Json(_))
            && matches!(line.as_bytes(), [b'{', b'"', ..] | [b'[', b'"' | b'[' | b'{', ..])
            && !self.text.trim_end().ends_with(['[', ',', ':'])
    }

    /// Adds a line, and returns whether that ends the document.
    pub fn add(&mut self, line: &str) -> Result<bool, ReadError> {
        if self.text.len() + line.len() > limits::DOCUMENT {
            return Err(Cause::LargeDocument.at(self.first_line));
        }
        self.text.extend([line, "\n"]);
        let Kind::Json(open) = &mut self.kind else { return Ok(false) };
        let (mut in_string, mut is_escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if std::mem::take(&mut is_escaped) => {}
                b'\\' => is_escaped = true,
                b'"' => in_string = !in_string,
                _ if in_string => {}
                b'[' | b'{' if *open == limits::NESTING => return Err(Cause::DeepNesting.at(self.first_line)),
                b'[' | b'{' => *open += 1,
                b']' | b'}' => *open = open.saturating_sub(1),
                _ => {}
            }
        }
        Ok(*open == 0 || in_string)
    }

    /// `None` if this is not such a document after all, and should be read line by line.
    pub fn items(&self) -> Result<Option<Vec<Item>>, ReadError> {
        let tree = match self.kind {
            Kind::SoloSave => return Ok(Some(vec![solo::read_save(&self.text).map_err(Cause::item)])),
            Kind::Markup => markup::parse(&self.text).map_err(Cause::whole)?,
            Kind::Json(_) => match self.json() {
                Ok(tree) => Some(tree),
                Err(error) if error.is_eof() && self.has_object() && !self.is_json_lines() => {
                    let cause = Cause::Damaged("JSON", "it ends too early".to_owned());
                    return Ok(Some(vec![Err(cause.at(self.first_line))]));
                }
                Err(_) => None,
            },
        };
        let Some(tree) = tree else { return Ok(None) };
        let readings = tree::read(&tree);
        // A list without a puzzle may be some rows of one.
        if readings.is_empty() && matches!((self.kind, &tree), (Kind::Json(_), Node::List(_))) {
            return Ok(None);
        }
        let is_single = readings.len() == 1;
        let place = |item: usize, cause: Cause| match is_single {
            true => cause.at(self.first_line),
            false => cause.item().in_place(format!("item {item}")),
        };
        Ok(Some(
            (1..).zip(readings).map(|(item, reading)| reading.map_err(|cause| place(item, cause))).collect(),
        ))
    }

    /// An object with a comma too many is still read by its keys, which keep the player's work apart.
    fn json(&self) -> serde_json::Result<Node> {
        serde_json::from_str(self.text.trim_end()).or_else(|error| {
            if !error.is_syntax() || !self.has_object() {
                return Err(error);
            }
            let string_or_last_comma = regex!(r#"("(?:[^"\\]|\\.)*")|,(\s*[}\]])"#);
            serde_json::from_str(&string_or_last_comma.replace_all(&self.text, "$1$2")).map_err(|_| error)
        })
    }

    fn has_object(&self) -> bool {
        self.text.starts_with('{') || self.text.contains("\":")
    }

    /// Whether this is a cut line of JSON Lines, together with the lines that it swallowed.
    fn is_json_lines(&self) -> bool {
        let mut later = self.text.lines().skip(1).filter(|line| !line.is_empty()).peekable();
        self.text.starts_with('{')
            && later.peek().is_some()
            && later.all(|line| line.starts_with("{\"") && !line.ends_with(','))
    }

    /// The items on one of this document's lines, if that is a JSON value by itself or a cut line of JSON Lines.
    pub fn value_on(&self, number: u64, line: &str) -> Option<Vec<Item>> {
        let mut alone = Self::opened_by(number, line, false)?;
        let is_whole = alone.add(line).ok()?;
        ((is_whole && number > self.first_line) || self.is_json_lines()).then(|| alone.items().ok()?)?
    }

    pub fn plain_text(&self) -> Cow<'_, str> {
        match self.kind {
            Kind::Markup => markup::text_of(&self.text).into(),
            Kind::Json(_) | Kind::SoloSave => self.text.as_str().into(),
        }
    }
}
