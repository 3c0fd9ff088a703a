//! Alternating chains whose nodes may be groups of cells, and whose strong links may be almost locked sets.
//!
//! The search is breadth first from each candidate that might be removed, until the chain rules that out.

mod graph;

use crate::board::{Candidate, CellSet};
use crate::logic::finding::almost_locked::sets;
use crate::logic::finding::alternation::StrongLink;
use crate::logic::finding::{CandidateSet, Collector, Flow, alternation};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::Sheet;
use crate::logic::step::inference::{cells_of, digits_of};
use crate::logic::step::phrases::all_of;
use crate::logic::step::{Inference, Nudge, Pattern};
use graph::{Bond, Graph, Node};

/// The rating before the length is added, where a link may be a set.
pub const WITH_SETS: Rating = Rating::tenths(81);
const MOST_CELLS: usize = 4;

#[derive(Debug)]
struct GroupedChain(Vec<StrongLink>);

/// A strong link that the search has reached.
#[derive(Clone, Copy)]
struct Reached {
    off: usize,
    on: usize,
    bond: Bond,
    /// The link before it.
    after: Option<usize>,
    length: usize,
    /// Whether there has been a group or a set. Otherwise it is a plain chain, which has a technique of its own.
    is_grouped: bool,
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    search(&Graph::of(sheet, &[]), Technique::GroupedAic.rating(), sheet, collector)
}

pub fn find_with_sets(sheet: &Sheet, collector: &mut Collector) -> Flow {
    search(&Graph::of(sheet, &sets(2..=MOST_CELLS, sheet)?), WITH_SETS, sheet, collector)
}

fn search(graph: &Graph, base: Rating, sheet: &Sheet, collector: &mut Collector) -> Flow {
    let candidates = sheet.every_candidate();
    let mut search = ChainSearch {
        graph,
        tree: Vec::new(),
        denied: Default::default(),
        affirmed: Vec::new(),
        harmless: CandidateSet::default(),
    };
    for &victim in &candidates {
        collector.poll()?;
        let is_wanted = |length| collector.wants(base.plus_length(length));
        let Some(chain) = search.shortest(victim, sheet, is_wanted) else { continue };
        let ends = [chain[0].off, chain[chain.len() - 1].on].map(|end| graph.nodes[end]);
        let victims =
            candidates.iter().copied().filter(|&victim| ends.iter().all(|end| end.rules_out(victim)));
        let link = |link: &Reached| StrongLink {
            off: graph.nodes[link.off].candidates(),
            on: graph.nodes[link.on].candidates(),
            basis: link.bond.into(),
        };
        let form = Rated(Technique::GroupedAic, base.plus_length(2 * chain.len()));
        collector.eliminate(form, victims.collect(), GroupedChain(chain.iter().map(link).collect()))?;
    }
    Ok(())
}

struct ChainSearch<'a> {
    graph: &'a Graph,
    tree: Vec<Reached>,
    /// The nodes that have been false, a bit to each, without and with a group before them.
    denied: [Vec<u64>; 2],
    /// For each node, whether it has been true, likewise.
    affirmed: Vec<[bool; 2]>,
    /// What follows from a candidate that no chain removes cannot be removed by one either.
    harmless: CandidateSet,
}

impl ChainSearch<'_> {
    fn shortest(
        &mut self,
        victim: Candidate,
        sheet: &Sheet,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Vec<Reached>> {
        if self.harmless.contains(victim) {
            return None;
        }
        let graph = self.graph;
        self.tree.clear();
        (self.denied, self.affirmed) =
            ([vec![0; graph.words], vec![0; graph.words]], vec![[false; 2]; graph.nodes.len()]);
        graph
            .ruled_out_by(Node::new(victim.digit, CellSet::only(victim.cell), sheet))
            .for_each(|off| self.deny(off, None));
        let (mut index, mut wanted_length, mut is_harmless) = (0, 0, true);
        while let Some(&link) = self.tree.get(index) {
            if std::mem::replace(&mut wanted_length, link.length) != link.length && !is_wanted(link.length) {
                return None;
            }
            if graph.nodes[link.on].rules_out(victim) {
                is_harmless = false;
                let mut chain =
                    Vec::from_iter(std::iter::successors(Some(link), |link| Some(self.tree[link.after?])));
                chain.reverse();
                let nodes = || Vec::from_iter(chain.iter().flat_map(|link| [link.off, link.on]));
                if link.is_grouped && chain.len() > 1 && !alternation::doubles_back(&nodes()) {
                    return Some(chain);
                }
            }
            self.follow_weak(index);
            index += 1;
        }
        let truths = self.tree.iter().map(|link| graph.nodes[link.on]).filter(|_| is_harmless);
        truths
            .filter_map(|node| Some(Candidate::new(node.cells.single()?, node.digit)))
            .for_each(|truth| self.harmless.insert(truth));
        None
    }

    fn follow_weak(&mut self, index: usize) {
        let Reached { on, is_grouped, .. } = self.tree[index];
        for (word, &nodes) in self.graph.weak(on).iter().enumerate() {
            let denied = &mut self.denied[usize::from(is_grouped)][word];
            let mut fresh = nodes & !*denied;
            *denied |= nodes;
            while fresh != 0 {
                self.deny(word * 64 + fresh.trailing_zeros() as usize, Some(index));
                fresh &= fresh - 1;
            }
        }
    }

    fn deny(&mut self, off: usize, after: Option<usize>) {
        let (length, was_grouped) =
            after.map_or((0, false), |index| (self.tree[index].length, self.tree[index].is_grouped));
        for &(on, bond) in &self.graph.strong[off] {
            let is_group = |node: usize| self.graph.nodes[node].cells.single().is_none();
            let is_grouped = was_grouped || matches!(bond, Bond::Set(..)) || is_group(off) || is_group(on);
            if !std::mem::replace(&mut self.affirmed[on][usize::from(is_grouped)], true) {
                self.tree.push(Reached { off, on, bond, after, length: length + 2, is_grouped });
            }
        }
    }
}

impl Pattern for GroupedChain {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let (cells, digits) = (cells_of(&self.0[0].off), digits_of(&self.0[0].off));
        let digit = sheet.spell_any(digits);
        let first = format!(
            "Look at the {digit}s. A chain starts from one, and takes several cells together on its way."
        );
        let nearer =
            format!("Suppose there is no {digit} in {}, and follow what that forces.", all_of(cells));
        [Nudge::over(CellSet::EMPTY, first).about(digits), Nudge::at(cells, nearer).about(digits)]
    }

    fn inferences(&self, _: &Sheet) -> Vec<Inference> {
        alternation::inferences(&self.0)
    }
}
