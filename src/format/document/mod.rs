//! Input that announces itself, and is gathered whole to be read by its own grammar.

mod html;
mod json;
mod opensudoku;
pub mod own;
mod solo_save;
mod tree;
mod xml;

use super::error::{Cause, ReadError};
use super::limits;
use super::transcript::{Item, Reading};

/// A document that starts the input and runs to its end, by how its first line starts.
struct Form {
    opens: fn(&str) -> bool,
    /// `None` if the text is no such document after all.
    read: fn(&str) -> Result<Option<Vec<Reading>>, Cause>,
}

const FORMS: [Form; 3] = [
    Form { opens: xml::opens, read: xml::read },
    Form {
        opens: |line| line.starts_with(solo_save::MARK),
        read: |text| Ok(Some(vec![solo_save::read(text)])),
    },
    Form { opens: |line| line.starts_with("{\\rtf"), read: |_| Err(Cause::Unsupported("an RTF document")) },
];

pub struct Document {
    /// `None` for JSON, which may start on any line and ends with its last bracket.
    form: Option<&'static Form>,
    open_brackets: usize,
    pub first_line: u64,
    pub text: String,
}

pub enum Content {
    Items(Vec<Item>),
    /// To be read as loose text.
    Text(String),
}

impl Document {
    pub fn opened_by(first_line: u64, line: &str, starts_input: bool) -> Option<Self> {
        let form = FORMS.iter().find(|form| starts_input && (form.opens)(line));
        (form.is_some() || json::opens(line)).then(|| Self {
            form,
            open_brackets: 0,
            first_line,
            text: String::new(),
        })
    }

    pub fn is_cut_off_by(&self, line: &str) -> bool {
        self.form.is_none() && json::is_cut_off(&self.text, line)
    }

    /// Adds a line, and returns whether that ends the document.
    pub fn add(&mut self, line: &str) -> Result<bool, ReadError> {
        if self.text.len() + line.len() > limits::DOCUMENT {
            return Err(Cause::LargeDocument.at(self.first_line));
        }
        self.text.extend([line, "\n"]);
        match self.form {
            Some(_) => Ok(false),
            None => json::ends(line, &mut self.open_brackets).map_err(|cause| cause.at(self.first_line)),
        }
    }

    pub fn read(&self) -> Result<Content, ReadError> {
        let readings = match self.form {
            Some(form) => (form.read)(&self.text).map_err(Cause::whole)?,
            None => json::read(&self.text),
        };
        let Some(readings) = readings else {
            // Markup that is not XML is HTML.
            return Ok(Content::Text(if xml::opens(&self.text) {
                html::text_of(&self.text)
            } else {
                self.text.clone()
            }));
        };
        let is_single = readings.len() == 1;
        let place = |item: usize, cause: Cause| match is_single {
            true => cause.at(self.first_line),
            false => cause.item().in_place(format!("item {item}")),
        };
        let items = (1..).zip(readings).map(|(item, reading)| reading.map_err(|cause| place(item, cause)));
        Ok(Content::Items(items.collect()))
    }
}
