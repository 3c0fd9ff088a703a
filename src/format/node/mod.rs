//! One tree for JSON and XML. Unlike `serde_json::Value`, it keeps keys in their order.

pub mod cells;
pub mod drawn;
pub mod rules;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;

#[derive(Debug, PartialEq)]
pub enum Node {
    Null,
    Flag(bool),
    Number(f64),
    Text(Box<str>),
    List(Box<[Node]>),
    /// Its keys are as [`key`] makes them.
    Object(Box<[(Box<str>, Node)]>),
}

/// A key in lower case and without separators, so that `is_given` and `isGiven` are the same. A sign at its end
/// stays, for f-puzzles' `diagonal+` and `diagonal-`.
pub fn key(name: &str) -> Box<str> {
    let letters = name.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase);
    letters.chain(name.chars().next_back().filter(|last| "+-".contains(*last))).collect()
}

impl Node {
    /// None unless this is an object.
    pub fn members(&self) -> &[(Box<str>, Node)] {
        if let Self::Object(members) = self { members } else { &[] }
    }

    /// None unless this is a list.
    pub fn items(&self) -> &[Node] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn is_on_at(&self, key: &str) -> bool {
        self.get(&[key]).is_some_and(Self::is_on)
    }

    /// The value of the first of `keys` that this object has.
    pub fn get(&self, keys: &[&str]) -> Option<&Node> {
        keys.iter()
            .find_map(|wanted| self.members().iter().find(|(key, _)| **key == **wanted))
            .map(|(_, value)| value)
    }

    /// The same for keys that may start with `is`.
    pub fn flag(&self, keys: &[&str]) -> Option<&Node> {
        let member =
            self.members().iter().find(|(key, _)| keys.contains(&key.strip_prefix("is").unwrap_or(key)));
        member.map(|(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A whole number, which XML can only write as text.
    pub fn integer(&self) -> Option<usize> {
        match self {
            Self::Number(number) if number.fract() == 0.0 && *number >= 0.0 => Some(*number as usize),
            _ => self.text()?.trim().parse().ok(),
        }
    }

    /// The row and the column that a cell names, as a pair or by keys.
    pub fn place(&self) -> Option<[usize; 2]> {
        let (row, column) = match self.get(&["position"]).unwrap_or(self).items() {
            [row, column] => (row, column),
            _ => (self.get(&["row", "r", "y"])?, self.get(&["col", "column", "c", "x"])?),
        };
        Some([row.integer()?, column.integer()?])
    }

    /// Whether this says yes, or holds anything.
    pub fn is_on(&self) -> bool {
        match self {
            Self::Null => false,
            Self::Flag(flag) => *flag,
            Self::Number(number) => *number != 0.0,
            Self::Text(text) => !["", "0", "false", "no", "none"].contains(&&*text.to_lowercase()),
            Self::List(items) => !items.is_empty(),
            Self::Object(members) => !members.is_empty(),
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Node, E> {
        Ok(Node::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        Ok(Node::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        Ok(Node::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        Ok(Node::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(exact)
            .map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let members = std::iter::from_fn(|| map.next_entry::<String, Node>().transpose());
        members
            .map(|member| member.map(|(name, value)| (key(&name), value)))
            .collect::<Result<_, _>>()
            .map(exact)
            .map(Node::Object)
    }
}

/// Shrinking a short vector in place would leave a gap beside each one that nothing else fits in.
pub fn exact<T>(mut items: Vec<T>) -> Box<[T]> {
    if items.len() < items.capacity().min(16) { items.drain(..).collect() } else { items.into() }
}
