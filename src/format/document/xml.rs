//! XML as a tree.

use super::tree;
use crate::format::error::Cause;
use crate::format::limits;
use crate::format::node::{Node, exact, key};
use crate::format::transcript::Reading;
use html_escape::decode_html_entities;
use quick_xml::events::{BytesStart, Event};

const HTML_ROOTS: [&str; 12] =
    ["html", "body", "meta", "table", "tbody", "tr", "div", "p", "pre", "code", "span", "blockquote"];

type Members = Vec<(Box<str>, Node)>;

pub fn opens(text: &str) -> bool {
    matches!(text.trim_start().as_bytes(), [b'<', b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z', ..])
}

/// `None` for HTML, and for text that only starts like XML.
pub fn read(text: &str) -> Result<Option<Vec<Reading>>, Cause> {
    let mut reader = quick_xml::Reader::from_str(text.trim());
    reader.config_mut().expand_empty_elements = true;
    let root = loop {
        match reader.read_event() {
            Ok(Event::Start(root)) => break root,
            Ok(Event::DocType(rules)) if rules.contains('[') => {
                return Err(Cause::Unsupported("XML that declares entities or elements"));
            }
            Ok(Event::Eof) | Err(_) => return Ok(None),
            Ok(_) => {}
        }
    };
    let name = key(root.local_name().as_ref());
    let node = match &*name {
        "svg" => return Err(Cause::Svg),
        "ksudoku" => return Err(Cause::Unsupported("KSudoku's saved game")),
        name if HTML_ROOTS.contains(&name) => return Ok(None),
        _ => element(&mut reader, &root, 1),
    };
    let rest = &text.trim()[reader.buffer_position() as usize..];
    let is_all = || regex!(r"^(\s|<!--[^>]*>)*$").is_match(rest);
    let more = || damaged("text follows its last element");
    match node.and_then(|node| if is_all() { Ok(node) } else { Err(more()) }) {
        Ok(node) => Ok(Some(tree::read(&node))),
        Err(Cause::Damaged(..)) if !text.trim().starts_with("<?xml") && &*name != "opensudoku" => Ok(None),
        Err(cause) => Err(cause),
    }
}

fn damaged(reason: impl ToString) -> Cause {
    Cause::Damaged("XML", reason.to_string())
}

/// Reads up to the end of the element that `start` opened.
fn element(reader: &mut quick_xml::Reader<&[u8]>, start: &BytesStart, depth: usize) -> Result<Node, Cause> {
    if depth > limits::NESTING {
        return Err(Cause::DeepNesting);
    }
    let (mut members, mut children, mut text) = (Members::new(), Members::new(), String::new());
    // The check for a repeated name would compare the attributes in pairs.
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        let value = Node::Text(decode_html_entities(&attribute.value).into());
        if attribute.key.as_namespace_binding().is_none() {
            members.push((key(attribute.key.local_name().as_ref()), value));
        }
    }
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(child) => {
                children.push((key(child.local_name().as_ref()), element(reader, &child, depth + 1)?))
            }
            Event::Text(piece) => text += &piece,
            Event::CData(piece) => text += &piece,
            Event::GeneralRef(name) => text += &decode_html_entities(&format!("&{};", &*name)),
            Event::End(_) => return Ok(node_of(members, children, text)),
            Event::Eof => return Err(damaged("it ends too early")),
            _ => {}
        }
    }
}

/// Attributes and children become members. Children of one name in a row become one list.
fn node_of(mut members: Members, children: Members, text: String) -> Node {
    let mut children = children.into_iter().peekable();
    while let Some((name, first)) = children.next() {
        let mut alike = vec![first];
        alike
            .extend(std::iter::from_fn(|| children.next_if(|(next, _)| *next == name)).map(|(_, node)| node));
        match alike.len() {
            1 => members.push((name, alike.remove(0))),
            _ if members.is_empty() && children.peek().is_none() => return Node::List(exact(alike)),
            _ => members.push((name, Node::List(exact(alike)))),
        }
    }
    if members.is_empty() {
        return Node::Text(text.into());
    }
    members.extend((!text.trim().is_empty()).then(|| (key("value"), Node::Text(text.into()))));
    Node::Object(exact(members))
}
