//! An option whose value is one of a few words.

use crate::named::Named;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

pub fn one_of<T: Named>() -> impl TypedValueParser<Value = T> {
    let value = |choice: &T| PossibleValue::new(choice.id()).help(choice.summary());
    PossibleValuesParser::new(T::all().iter().map(value))
        .try_map(|id| T::from_id(&id).ok_or("no such choice"))
}
