use super::artwork::{Artwork, Shape};
use super::*;
use crate::board::{Puzzle, Rules, Size, Symbols};
use crate::cancel::to_the_end;

use crate::testing::*;

fn printable(puzzle: &str, title: &str) -> Printable {
    Printable::new(Puzzle::classic(grid(puzzle)), Some(title))
}

fn laid_out(printables: &[Printable], layout: Layout) -> Vec<Artwork> {
    pages::lay_out(&to_the_end(|cancel| figures(printables, 0, cancel)), &layout).collect()
}

/// The texts of a page that are not digits on a board.
fn captions(page: &Artwork) -> Vec<&str> {
    page.labels.iter().map(|label| label.text.as_str()).filter(|text| text.len() > 1).collect()
}

fn svg_texts(printable: &Printable) -> Vec<String> {
    let svg = to_the_end(|cancel| svg(printable, cancel));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let elements = || document.root_element().descendants().skip(1).filter(|node| node.is_element());
    assert!(elements().all(|node| ["rect", "line", "text"].contains(&node.tag_name().name())));
    elements().filter_map(|node| node.text()).map(str::to_owned).collect()
}

#[test]
fn nothing_overlaps_or_leaves_the_page_in_any_layout() {
    let printables = vec![printable(TWO_SOLUTIONS, &"Wide title ".repeat(99)); 6];
    let shapes = Paper::ALL.into_iter().flat_map(|p| PerPage::ALL.map(|n| (p, n)));
    for ((paper, per_page), words) in shapes.flat_map(|shape| [(shape, 0), (shape, 99)]) {
        let title = "Wide heading ".repeat(words);
        let pages = laid_out(&printables, Layout { title, paper, per_page, solutions: true });
        assert_eq!(pages.len(), 6_usize.div_ceil(per_page.count()) + 1);
        for page in pages {
            assert_tidy(&page);
        }
    }
}

/// Everything is on the page, and no text touches other text, a wall or a cage.
fn assert_tidy(page: &Artwork) {
    let texts = page.labels.iter().map(|label| {
        let (left, height) = (label.left(), label.style.size * fonts::CAP_HEIGHT);
        [left, label.baseline - height, left + label.style.width_of(&label.text), label.baseline]
    });
    let dark_shapes = page.shapes.iter().filter_map(|shape| match shape {
        Shape::Bar(b) => (b.grey < 128).then_some([b.left, b.top, b.left + b.width, b.top + b.height]),
        Shape::Line(line) => {
            let [[x1, y1], [x2, y2]] = line.ends;
            line.dash.map(|_| [x1.min(x2), y1.min(y2), x1.max(x2), y1.max(y2)])
        }
    });
    let all = Vec::from_iter(texts.chain(dark_shapes));
    for (index, a) in all.iter().enumerate() {
        assert!(a[0] > 25.0 && a[1] > 25.0 && a[2] < page.width - 25.0 && a[3] < page.height - 25.0);
        let apart = |b: &[f32; 4]| a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1];
        if let Some(label) = page.labels.get(index) {
            assert!(all[index + 1..].iter().all(apart), "{} at {a:?}", label.text);
        }
    }
}

/// With every cell a clue.
fn of_kind(side: usize, rules: &str, symbols: Symbols) -> Printable {
    let (rules, solution) = random_rules(&mut fastrand::Rng::with_seed(1), kind(side, rules));
    let rules = Rules::new(crate::board::Layout { symbols, ..rules.layout().clone() }).unwrap();
    Printable::new(Puzzle::new(&rules, solution), None)
}

#[test]
fn a_booklet_of_mixed_kinds_is_as_tidy() {
    let kinds = [
        (4, "killer"),
        (9, "diagonal windoku killer jigsaw"),
        (9, ""),
        (16, "killer"),
        (6, "jigsaw"),
        (12, ""),
    ];
    let printables = kinds.map(|(side, rules)| of_kind(side, rules, Symbols::Numbers));
    for (paper, per_page) in [(Paper::A4, PerPage::Two), (Paper::Letter, PerPage::Six)] {
        let layout = Layout { title: "Sunday".to_owned(), paper, per_page, solutions: true };
        laid_out(&printables, layout).iter().for_each(assert_tidy);
    }
}

#[test]
fn a_killer_shows_its_sums_its_kind_and_its_own_symbols() {
    let printable = of_kind(4, "killer", Symbols::of("WXYZ", Size::SMALLEST).unwrap());
    let Puzzle { rules, clues } = &printable.puzzle;
    let sums = String::from_iter(rules.cages().iter().map(|cage| cage.sum.to_string()));
    let start = format!("{sums}{}Killer 4×4", clues.spelt(rules.symbols()));
    assert!(svg_texts(&printable).concat().starts_with(&start));
}

#[test]
fn the_instructions_state_every_rule() {
    let stated =
        |side, rules| instructions::instructions(&of_kind(side, rules, Symbols::Standard).puzzle.rules);
    assert!(stated(9, "").is_empty());
    assert_eq!(stated(6, "jigsaw diagonal"), ["Put 1–6 in every row, column, bold shape and diagonal."]);
    assert_eq!(stated(9, "windoku"), ["Put 1–9 in every row, column, box and shaded square."]);
    assert_eq!(
        stated(12, "killer"),
        [
            "Put 1–9 and A–C in every row, column and box.",
            "Each cage adds up to its sum, with no repeats (A is 10)."
        ]
    );
}

#[test]
fn large_boards_get_more_of_the_page() {
    let suiting = |side| PerPage::suiting([9, 9, side].into_iter().map(|side| Size::new(side).unwrap()));
    assert_eq!([4, 12, 16].map(suiting), [PerPage::Four, PerPage::Two, PerPage::One]);
}

#[test]
fn a_page_drawn_by_itself_is_that_of_the_whole_and_has_the_title() {
    let printables = [EASY, INKALA, TWO_SOLUTIONS].map(|puzzle| printable(puzzle, ""));
    let title = " Class\n4b".to_owned();
    let layout = Layout { title, per_page: PerPage::Two, solutions: true, ..Layout::default() };
    let whole = laid_out(&printables, layout.clone());
    assert_eq!(captions(&whole[1]), ["Class 4b", "No. 3", "Several solutions", "Page 2 of 3"]);
    for (page, expected) in pages(3, &layout).iter().zip(&whole) {
        assert_eq!(
            captions(&to_the_end(|cancel| draw_page(
                page,
                &printables[page.puzzles.clone()],
                &layout,
                cancel
            ))),
            captions(expected)
        );
    }
}

#[test]
fn captions_give_the_number_the_title_and_the_grade_or_the_fault() {
    let printables =
        [printable(EASY, "Monday"), printable(INKALA, ""), printable(TWO_SOLUTIONS, ""), printable("55", "")];
    let pages =
        laid_out(&printables, Layout { per_page: PerPage::Four, solutions: true, ..Layout::default() });
    assert_eq!(
        captions(&pages[0]).join("|"),
        "No. 1|Monday|Easy|No. 2|Extreme|No. 3|Several solutions|No. 4|No solution|Page 1 of 2"
    );
    assert_eq!(
        captions(&pages[1]).join("|"),
        "No. 1|Monday|Solution|No. 2|Solution|No. 3|One of several solutions|No. 4|No solution|Page 2 of 2"
    );
}

#[test]
fn the_solution_at_the_back_solves_the_puzzle_and_keeps_its_clues_bold() {
    let pages = laid_out(&[printable(INKALA, "")], Layout { solutions: true, ..Layout::default() });
    let digits = &pages[1].labels[..81];
    let solution = grid(&digits.iter().map(|label| label.text.as_str()).collect::<String>());
    assert!(Rules::classic().is_solution(&solution, &grid(INKALA)));
    let bold = digits.iter().map(|label| matches!(label.style.weight, Weight::SemiBold));
    assert!(bold.eq(INKALA.chars().map(|cell| cell != '.')));
}

#[test]
fn markup_and_control_characters_in_a_title_stay_plain_text() {
    let title = "</text><a>&amp;\u{0}\u{202e}\r\n\"x\" ]]>\u{ffff}";
    assert_eq!(svg_texts(&printable("", title)), ["</text><a>&amp; \"x\" ]]>"]);
}

#[test]
fn entries_are_drawn_with_the_clues() {
    let printable = Printable { entries: grid(".2"), ..printable("1.3", "") };
    assert_eq!(svg_texts(&printable), ["1", "2", "3", "Several solutions"]);
}

#[test]
fn the_fonts_widths_are_read() {
    assert!(shaping::width(Weight::Regular, "i") < 0.3 && shaping::width(Weight::Regular, "W") > 0.9);
    assert!(shaping::width(Weight::SemiBold, "8") > shaping::width(Weight::Regular, "8"));
    assert!("éЖΩ…□".chars().all(|character| fonts::glyph(Weight::Regular, character).is_some()));
    assert!(fonts::glyph(Weight::Regular, '数').is_none());
}

#[test]
fn a_pdf_embeds_its_fonts_whatever_the_title() {
    let bytes =
        pdf(&[printable(EASY, "数独 ) \\ ( 🙂 e\u{301}")], &Layout::default(), &Cancel::default()).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.starts_with("%PDF-") && text.contains("/FontFile3"));
}

#[test]
fn a_pdf_is_refused_for_no_puzzle_too_many_or_a_raised_flag() {
    let (layout, cancel) = (Layout::default(), Cancel::default());
    assert_eq!(pdf(&[], &layout, &cancel), Err(PrintError::Nothing));
    assert_eq!(pdf(&vec![printable("", ""); MOST_PUZZLES + 1], &layout, &cancel), Err(PrintError::TooMany));
    cancel.raise();
    assert_eq!(pdf(&[printable("", "")], &layout, &cancel), Err(Cancelled.into()));
}

#[test]
fn an_svg_marks_a_title_that_starts_from_the_right() {
    assert_eq!(svg_texts(&printable("", "חידה 1!")), ["\u{202b}חידה 1!\u{202c}"]);
    assert_eq!(svg_texts(&printable("", "No. 1 חידה 数独")), ["No. 1 חידה 数独"]);
}

/// These need the fonts that `.ci/run` installs.
#[cfg(target_os = "linux")]
mod other_scripts {
    use super::*;
    use krilla::text::KrillaGlyph;

    fn glyphs(line: &str) -> Vec<KrillaGlyph> {
        shaping::runs(Weight::Regular, line).into_iter().flat_map(|run| run.glyphs).collect()
    }

    fn from_the_left(line: &str) -> String {
        let mut stretches = Vec::from_iter(glyphs(line).into_iter().map(|glyph| glyph.text_range));
        stretches.dedup();
        stretches.into_iter().map(|bytes| &line[bytes]).collect()
    }

    #[test]
    fn words_run_from_the_right_and_numbers_from_the_left() {
        assert_eq!(from_the_left("אב גד 12 ab!"), "!ab 12 דג בא");
        assert_eq!(from_the_left("ab אב גד 数独"), "ab דג בא 数独");
        assert_eq!(from_the_left("عدد ١٢"), "١٢ ددع");
        assert_eq!(glyphs("א (ב)")[0].glyph_id, glyphs("(")[0].glyph_id);
    }

    #[test]
    fn letters_are_joined_and_vowel_signs_placed() {
        let alone = glyphs("س")[0].glyph_id;
        assert!(glyphs("سسس").iter().all(|glyph| glyph.glyph_id != alone));
        assert!(glyphs("س\u{200c}س").iter().any(|glyph| glyph.glyph_id == alone));
        // The vowel is typed after its consonant and written before it.
        assert_eq!(glyphs("कि")[1].glyph_id, glyphs("क")[0].glyph_id);
    }

    #[test]
    fn a_long_title_is_cut_between_letters() {
        let style = artwork::Style::quiet(10.0);
        for room in 30..60 {
            let fitted = style.fitted(&"कि".repeat(50), room as f32);
            assert!(fitted.ends_with("कि…") && style.width_of(&fitted) <= room as f32, "{fitted}");
        }
    }

    #[test]
    fn only_what_no_font_has_is_a_box() {
        let missing = |title| missing_font(&[printable(EASY, title)], &Layout::default());
        assert_eq!(missing("\u{200f}数独「の」한 لغـز، אב ก क\u{200d} 葛\u{e0100}"), None);
        assert_eq!(missing("数 \u{378}"), Some(MissingFont('\u{378}')));
        assert_eq!(glyphs("\u{378}")[0].glyph_id, glyphs("□")[0].glyph_id);
    }

    #[test]
    fn any_mixture_of_characters_makes_a_pdf() {
        let odd =
            Vec::from_iter("a (١ل\u{64e}اאि्कำ数\u{301}\u{200d}\u{200f}\u{fe0f}\u{600}\u{378}🙂".chars());
        let mut random = fastrand::Rng::with_seed(1);
        let mut title = || String::from_iter((0..random.usize(..12)).filter_map(|_| random.choice(&odd)));
        let printables = Vec::from_iter((0..200).map(|_| printable("55", &title())));
        assert!(pdf(&printables, &Layout::default(), &Cancel::default()).is_ok());
    }
}
