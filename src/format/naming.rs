//! Rules that a title, a key or an address names.

use super::error::Cause;
use super::transcript::{Reading, Transcript};

/// Words that name a rule wherever they stand.
const NAMES: &str = "antiking antiknight cages disjointgroups hypersudoku jigsaw killersudoku kropki \
    nonconsecutive nonomino samurai squiggly sudokux thermo windoku xsudoku";
/// Words that name one only beside a word such as "Sudoku": a classic can be a killer too.
const KINDS: &str = "arrow consecutive diagonal diagonals hyper irregular killer miracle sandwich x xv";
/// Keys under which JSON and XML list what other rules are about.
const RULE_KEYS: &str = "arrows difference even odd palindrome ratio renban thermometer thermometers thermos";
/// Words that say no more than that a name is one.
const LABELS: &str = "constraint rule rules sudoku sudokus type variant";
/// Longer text is a story that may mention a rule, not a label.
const LONGEST_LABEL: usize = 14;

/// The usual names of some rules, which Ninefold may have or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Naming(Vec<String>);

impl Naming {
    pub fn of(word: &str) -> Self {
        Self(vec![usual_name(word)])
    }

    /// What a title or a label names. In an aside, which may be code, `x` is a variable.
    pub fn in_label(text: &str, is_aside: bool) -> Self {
        let text = text.to_lowercase();
        let mut words: Vec<&str> = words(&text).collect();
        words.dedup_by(|later, earlier| {
            [*later, *earlier].iter().all(|word| word.starts_with(char::is_numeric))
        });
        if words.len() > LONGEST_LABEL || text.contains("://") || words.contains(&"not") {
            return Self::default();
        }
        // One word makes a grade of "killer", but not of "diagonal".
        let is_all_names =
            is_just_names(&text) && words.iter().any(|word| !is_among("killer x xv", word) && is_name(word));
        let names_rule = |index: usize| {
            let (word, after) = (words[index], words.get(index + 1).copied().unwrap_or_default());
            let before = index.checked_sub(1).map_or("", |index| words[index]);
            let [next, last] =
                [&mut words[index..].iter() as &mut dyn Iterator<Item = _>, &mut words[..index].iter().rev()]
                    .map(|words| words.copied().find(|word| !is_name(word)).unwrap_or_default());
            let is_labelled = is_all_names || next.starts_with("sudoku") || is_among(LABELS, last);
            let is_size = [before, after].iter().all(|word| word.starts_with(char::is_numeric));
            let is_other_term = ["wing", "chain", "cycle", "symm"].iter().any(|term| after.starts_with(term))
                || (word == "x" && (is_size || text.contains("[x") || (is_aside && text.contains("(x"))));
            let may_be_name = ["by", "from"].contains(&before) || words.contains(&"classic");
            (is_among(NAMES, word) && (is_labelled || !may_be_name))
                || (is_among(KINDS, word) && is_labelled && !is_other_term)
                || (word == "cage" && index == 0)
                || (word == "diagonals" && ["must", "also", "contain"].contains(&after))
                || (before == "anti" && ["king", "knight"].contains(&word))
        };
        Self(
            (0..words.len())
                .filter(|&index| names_rule(index))
                .map(|index| usual_name(words[index]))
                .collect(),
        )
    }

    pub fn in_link(link: &str) -> Self {
        let link = link.to_lowercase().replace(['-', '_'], "");
        let names = NAMES.split(' ').chain(["killer", "diagonal"]);
        Self(names.filter(|name| link.contains(name)).map(usual_name).collect())
    }

    /// What a lower-case key switches on. Some keys say so only where they hold a list.
    pub fn in_key(key: &str, holds_list: bool) -> Self {
        let is_rule =
            (key != "x" && is_name(key)) || key == "windows" || (holds_list && is_among(RULE_KEYS, key));
        if is_rule { Self::of(key) } else { Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, other: Self) {
        for name in other.0 {
            self.0.extend((!self.0.contains(&name)).then_some(name));
        }
    }

    /// Whether Ninefold has each of the rules, and their names say all about them.
    pub fn is_enough(&self) -> bool {
        self.0.iter().all(|name| is_among("diagonal windoku", name))
    }

    /// A jigsaw or a killer without regions or cages is left waiting for them.
    pub fn apply(&self, puzzle: Transcript) -> Reading {
        self.0.iter().try_fold(puzzle, |puzzle, name| {
            Ok(match &**name {
                "diagonal" => puzzle.with_rules(|layout| layout.diagonals = true),
                "windoku" => puzzle.with_rules(|layout| layout.windows = true),
                "jigsaw" => puzzle.with_rules(|layout| _ = layout.regions.get_or_insert_default()),
                "killer" => puzzle.with_rules(|layout| _ = layout.cages.get_or_insert_default()),
                _ => return Err(Cause::Variant(name.clone())),
            }?)
        })
    }

    /// The name of a rule that Ninefold does not have.
    pub fn refusal(&self) -> Option<Cause> {
        self.0
            .iter()
            .find(|name| !is_among("diagonal windoku jigsaw killer", name))
            .cloned()
            .map(Cause::Variant)
    }

    /// The warning that the names were not heeded.
    pub fn aside(&self) -> Cause {
        Cause::VariantAside(self.0.join(", "))
    }
}

/// Whether there is nothing but names of rules, numbers and words such as "Sudoku".
pub fn is_just_names(text: &str) -> bool {
    let is_part = |word: &str| is_name(word) || is_among(LABELS, word) || word.starts_with(char::is_numeric);
    words(&text.to_lowercase()).all(is_part)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_name(word: &str) -> bool {
    is_among(NAMES, word) || is_among(KINDS, word)
}

pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

fn usual_name(word: &str) -> String {
    match word {
        "x" | "sudokux" | "xsudoku" | "diagonals" => "diagonal".to_owned(),
        "hyper" | "hypersudoku" | "windows" => "windoku".to_owned(),
        "cage" | "cages" | "killersudoku" => "killer".to_owned(),
        "irregular" | "nonomino" | "squiggly" => "jigsaw".to_owned(),
        "king" | "knight" => format!("anti-{word}"),
        _ => word.to_owned(),
    }
}
