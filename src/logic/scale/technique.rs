//! The names of the techniques.

use super::rating::{Grade, Rating};
use crate::board::Kind;
use crate::named::Named;

/// A technique in one of its forms, some of which rate higher than others.
#[derive(Clone, Copy)]
pub struct Rated(pub Technique, pub Rating);

impl From<Technique> for Rated {
    fn from(technique: Technique) -> Self {
        Self(technique, technique.rating())
    }
}

impl Technique {
    /// Whether it is sound, and can be of use, on puzzles of this kind.
    pub fn suits(self, kind: Kind) -> bool {
        let is_plain = !(kind.diagonals || kind.windows || kind.jigsaw || kind.killer);
        match self {
            // Any other rule may forbid the second solution that these argue from.
            Self::UniqueRectangle | Self::HiddenRectangle | Self::BugPlusOne => is_plain,
            Self::FinnedXWing | Self::FinnedSwordfish | Self::FinnedJellyfish => !kind.jigsaw,
            Self::Crossover => !is_plain,
            Self::HiddenGroup => kind.windows,
            Self::Leftovers => kind.jigsaw,
            Self::LastInCage
            | Self::CageCombinations
            | Self::CageDigit
            | Self::CageClaiming
            | Self::CageSharing
            | Self::Innies
            | Self::Outies
            | Self::InniesAndOuties => kind.killer,
            _ => true,
        }
    }
}

macro_rules! techniques {
    ($($variant:ident, $id:literal, $name:literal, $tenths:literal, $about:literal;)+) => {
        /// A kind of reasoning.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $(#[doc = $about] $variant,)+
        }

        impl Named for Technique {
            /// The simplest first.
            fn all() -> &'static [Self] {
                &[$(Self::$variant),+]
            }

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)+ }
            }
        }

        impl Technique {
            /// "Hidden single".
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// One line on what it is, for a beginner.
            pub const fn about(self) -> &'static str {
                match self { $(Self::$variant => $about,)+ }
            }

            /// The grade of a puzzle that needs nothing harder than its simplest form.
            pub fn grade(self) -> Grade {
                self.rating().grade()
            }

            /// The rating of its simplest form.
            pub(crate) const fn rating(self) -> Rating {
                Rating::tenths(match self { $(Self::$variant => $tenths,)+ })
            }
        }
    };
}

techniques! {
    HiddenSingle, "hidden-single", "Hidden single", 10,
        "A digit that fits in only one cell of a row, column or box must go there.";
    LastInCage, "last-in-cage", "Last in a cage", 11,
        "The last empty cell of a cage takes what is missing from its sum.";
    CageCombinations, "cage-combinations", "Cage combinations", 13,
        "A cell can only keep a digit with which the rest of its cage can still make the sum.";
    Innies, "innies", "Innies", 14,
        "Every row, column or box has the same sum: the rule of 45. Take the cages inside it away, and the rest is in the cells left over.";
    Outies, "outies", "Outies", 14,
        "Every row, column or box has the same sum: the rule of 45. What the cages that cover it make beyond that is in the cells that stick out.";
    CageDigit, "cage-digit", "Cage digit", 15,
        "If every way to make a cage's sum has a certain digit, no cell outside may take all the cage's places for it.";
    DirectPointing, "direct-pointing", "Direct pointing", 17,
        "A box keeps a digit to one line, which leaves that digit only one place in another box.";
    DirectClaiming, "direct-claiming", "Direct claiming", 19,
        "A line keeps a digit to one box, which leaves that digit only one place in another line.";
    DirectHiddenPair, "direct-hidden-pair", "Direct hidden pair", 20,
        "Two digits need the same two cells, which leaves a third digit only one place.";
    NakedSingle, "naked-single", "Naked single", 23,
        "A cell in which only one digit fits must take that digit.";
    HiddenGroup, "hidden-group", "Hidden group", 24,
        "The cells outside a windoku's windows make five more groups of nine, which hold each digit once.";
    DirectHiddenTriple, "direct-hidden-triple", "Direct hidden triple", 25,
        "Three digits need the same three cells, which leaves a fourth digit only one place.";
    Leftovers, "leftovers", "Law of leftovers", 25,
        "Where some rows or columns nearly match as many regions, the cells that either has left over hold the same digits.";
    Pointing, "pointing", "Pointing", 26,
        "If a box can only have a digit in one row or column, the rest of that line cannot have it.";
    Claiming, "claiming", "Claiming", 28,
        "If a row or column can only have a digit in one box, the rest of that box cannot have it.";
    CageClaiming, "cage-claiming", "Cage claiming", 28,
        "If a row, column or box can only have a digit in one cage, that cage must make its sum with it.";
    NakedPair, "naked-pair", "Naked pair", 30,
        "Two cells of a row, column or box that allow only the same two digits use up both.";
    Crossover, "crossover", "Crossover", 31,
        "A cell cannot take a digit if that would rule out every place for it in some row, column or box.";
    XWing, "x-wing", "X-wing", 32,
        "Two rows that can only have a digit in the same two columns use it up there, or the other way round.";
    HiddenPair, "hidden-pair", "Hidden pair", 34,
        "Two digits that fit in only the same two cells of a row, column or box fill those cells.";
    CageSharing, "cage-sharing", "Cage sharing", 34,
        "Cages in the same row, column or box cannot use the same digits there, which rules some combinations out.";
    NakedTriple, "naked-triple", "Naked triple", 36,
        "Three cells of a row, column or box that allow only three digits between them use up all three.";
    Swordfish, "swordfish", "Swordfish", 38,
        "Three rows that can only have a digit in three columns use it up there, or the other way round.";
    InniesAndOuties, "innies-and-outies", "Innies and outies", 38,
        "By the rule of 45, the cells that some cages leave out of a row, column or box differ by a known amount from those that stick out.";
    HiddenTriple, "hidden-triple", "Hidden triple", 40,
        "Three digits that fit in only three cells of a row, column or box fill those cells.";
    Skyscraper, "skyscraper", "Skyscraper", 40,
        "Two parallel lines have two places each for a digit. Two of those line up, so one of the others has it.";
    TwoStringKite, "two-string-kite", "Two-string kite", 41,
        "A row and a column have two places each for a digit. Two of those share a box, so one of the others has it.";
    EmptyRectangle, "empty-rectangle", "Empty rectangle", 42,
        "A box keeps a digit to one row and one column, and so passes the effect of another line round a corner.";
    XyWing, "xy-wing", "XY-wing", 42,
        "Whichever of its two digits a cell takes, one of two other cells is forced to the same third digit.";
    FinnedXWing, "finned-x-wing", "Finned X-wing", 43,
        "Two lines keep a digit to two crossing lines, but for a few extra places in one box, called fins.";
    XyzWing, "xyz-wing", "XYZ-wing", 44,
        "Whichever of its three digits a cell takes, it or one of two other cells ends up with the same digit.";
    WWing, "w-wing", "W-wing", 44,
        "Two cells allow the same two digits and cannot both take the first, so one of them takes the second.";
    UniqueRectangle, "unique-rectangle", "Unique rectangle", 45,
        "With only one solution, four empty cells in a rectangle over two boxes cannot share just two digits.";
    NakedQuad, "naked-quad", "Naked quad", 50,
        "Four cells of a row, column or box that allow only four digits between them use up all four.";
    Jellyfish, "jellyfish", "Jellyfish", 52,
        "Four rows that can only have a digit in four columns use it up there, or the other way round.";
    HiddenQuad, "hidden-quad", "Hidden quad", 54,
        "Four digits that fit in only four cells of a row, column or box fill those cells.";
    SimpleColouring, "simple-colouring", "Simple colouring", 54,
        "Where a digit has two places, colour them differently. One colour is right throughout, and the other wrong.";
    XChain, "x-chain", "X-chain", 54,
        "A chain of \"if not here, then there\" for one digit shows that one of its two ends has that digit.";
    AlsXz, "als-xz", "Almost locked sets", 55,
        "Two groups of cells each have one digit to spare, and compete for a digit that only one can have.";
    BugPlusOne, "bug-plus-one", "BUG+1", 56,
        "With only one solution, the empty cells cannot all be left with two candidates that pair up everywhere.";
    FinnedSwordfish, "finned-swordfish", "Finned swordfish", 57,
        "Three lines keep a digit to three crossing lines, but for a few extra places in one box, called fins.";
    FinnedJellyfish, "finned-jellyfish", "Finned jellyfish", 61,
        "Four lines keep a digit to four crossing lines, but for a few extra places in one box, called fins.";
    HiddenRectangle, "hidden-rectangle", "Hidden rectangle", 65,
        "With only one solution, a digit must go if it would force four cells in a rectangle to share two digits.";
    XyChain, "xy-chain", "XY-chain", 65,
        "Cells with two candidates force each other in turn, so one end of the chain has a certain digit.";
    Aic, "aic", "Alternating chain", 70,
        "A chain of \"if not this, then that\" shows that at least one of its two ends is true.";
    GroupedAic, "grouped-aic", "Grouped chain", 73,
        "An alternating chain in which several cells can act as one.";
    SueDeCoq, "sue-de-coq", "Sue de Coq", 74,
        "Cells where a line crosses a box share their digits out with cells of each, and leave none for the rest.";
    ForcingChain, "forcing-chain", "Forcing chain", 75,
        "Suppose something and follow what it forces. If that breaks the rules, the opposite is true.";
    AlsXyWing, "als-xy-wing", "ALS-XY-wing", 82,
        "A group of cells with one digit to spare takes a digit from one of two others, which then needs all it has left.";
    Trial, "trial", "Trial", 119,
        "No technique here applies, so the computer tried a digit and searched every way to go on.";
}
