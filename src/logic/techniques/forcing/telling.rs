//! A trail's grounds as inferences.

use super::bits::Bits;
use super::grounds::{Grounds, Tracer, inner_trail};
use super::trail::{Denial, Reason, Trail};
use crate::logic::step::{Basis, Inference};

/// From the supposition to the dead end.
pub fn refutation(trail: &Trail, grounds: &Grounds) -> Vec<Inference> {
    let mut inferences = inferences(trail, grounds);
    inferences.extend(trail.dead_end.map(|choice| Inference {
        premises: trail.net.named(trail.net.members[choice]),
        ..Inference::new(Basis::DeadEnd(trail.net.choices[choice]), Vec::new(), Vec::new())
    }));
    inferences
}

/// An inference for each true candidate and each pattern, with all that it removes, and one for each nested chain.
pub fn inferences(trail: &Trail, grounds: &Grounds) -> Vec<Inference> {
    let net = trail.net;
    let on_the_basis = |basis, members: Bits, alive: Bits| Inference {
        premises: net.named(members - alive),
        ..Inference::new(basis, net.named(members & alive), Vec::new())
    };
    let mut inferences: Vec<Inference> = Vec::new();
    // For each true candidate and for each reason, its inference.
    let (mut of_truth, mut of_reason) = (vec![0; net.candidates.len()], vec![None; trail.reasons.len()]);
    for &(number, is_true) in &trail.facts {
        let (number, next) = (usize::from(number), inferences.len());
        if is_true && number == trail.supposed() {
            inferences.push(Inference::new(Basis::Supposed, vec![net.candidates[number]], Vec::new()));
        } else if is_true && grounds.truths.contains(number) {
            let choice = usize::from(trail.last_of[number]);
            of_truth[number] = next;
            inferences.push(on_the_basis(
                Basis::Last(net.choices[choice]),
                net.members[choice],
                Bits::only(number),
            ));
        } else if !is_true && grounds.falsehoods.contains(number) {
            let inference = match trail.denials[number] {
                Denial::Rival(truth) => of_truth[usize::from(truth)],
                Denial::Reason(index) => of_reason[usize::from(index)].unwrap_or_else(|| {
                    let reason = &trail.reasons[usize::from(index)];
                    of_reason[usize::from(index)] = (!matches!(reason, Reason::Nested(..))).then_some(next);
                    inferences.push(match *reason {
                        Reason::Locked(choice, alive) => {
                            on_the_basis(Basis::Last(net.choices[choice]), net.members[choice], alive)
                        }
                        Reason::Pair(pair @ [one, other], alive) => on_the_basis(
                            Basis::Pair(pair.map(|choice| net.choices[choice])),
                            net.members[one] | net.members[other],
                            alive,
                        ),
                        Reason::Sum(sum, alive) => Inference {
                            holds: Vec::new(),
                            ..on_the_basis(
                                Basis::Sum(net.sums[sum].sum.clone()),
                                net.sums[sum].members,
                                alive,
                            )
                        },
                        Reason::Nested(power, ref left) => nested(&inner_trail(trail, number, power, left)),
                    });
                    next
                }),
            };
            inferences[inference].removes.push(net.candidates[number]);
        }
    }
    inferences
}

fn nested(trail: &Trail) -> Inference {
    let inferences =
        Tracer::default().refutation(trail, usize::MAX).map(|(grounds, _)| refutation(trail, &grounds));
    Inference::new(Basis::Nested(inferences.unwrap_or_default()), Vec::new(), Vec::new())
}
