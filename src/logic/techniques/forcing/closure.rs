//! What every static chain on a net would remove, all at once and without a proof.

use super::bits::Bits;
use super::net::{Left, Net};

/// For each candidate, those that it makes false through choices of two.
pub struct Closure(Vec<Bits>);

impl Closure {
    pub fn of(net: &Net, left: &Left) -> Self {
        let count = net.candidates.len();
        // For each candidate, what its being false makes true.
        let (mut partners, mut linked) = (vec![Bits::default(); count], Bits::default());
        for number in left.alive.iter() {
            for other in net.choices_of[number].iter().filter_map(|&choice| left.other(choice, number)) {
                partners[number].insert(other);
                linked.insert(number);
            }
        }
        let forced = |number: usize| {
            (net.rivals[number] & linked).iter().fold(Bits::default(), |all, rival| all | partners[rival])
        };
        let mut denied = Vec::from_iter(net.rivals.iter().map(|&rivals| rivals & left.alive));
        let mut edges: Vec<(u16, u16)> = Vec::with_capacity(4 * count);
        for from in linked.iter() {
            edges.extend(forced(from).iter().filter(|&to| to != from).map(|to| (from as u16, to as u16)));
        }
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for run in edges.chunk_by(|one, other| one.0 == other.0) {
                let from = usize::from(run[0].0);
                let all = run.iter().fold(denied[from], |all, &(_, to)| all | denied[usize::from(to)]);
                has_grown |= !(all - denied[from]).is_empty();
                denied[from] = all;
            }
            // Going back and forth carries news along a long chain in fewer passes.
            edges.reverse();
        }
        for from in (left.alive - linked).iter() {
            denied[from] = forced(from).iter().fold(denied[from], |all, to| all | denied[to]);
        }
        Self(denied)
    }

    /// The candidates that are false whichever way a choice of such a size goes.
    pub fn victims(&self, net: &Net, left: &Left, is_size: impl Fn(u16) -> bool) -> Bits {
        let common = |choice: usize| {
            (net.members[choice] & left.alive)
                .iter()
                .fold(left.alive, |common, member| common & self.0[member])
        };
        (0..net.choices.len())
            .filter(|&choice| is_size(left.size(choice)))
            .map(common)
            .fold(Bits::default(), |all, some| all | some)
    }
}
