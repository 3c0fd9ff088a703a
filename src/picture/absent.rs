//! The answers of a build without the `pictures` feature.

use super::{Paged, Pixels, Refusal, Scan, Scans, Unread};
use crate::cancel::Cancel;
use std::convert::Infallible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Straightened(Infallible);

impl Straightened {
    pub fn pixels(&self) -> Pixels {
        match self.0 {}
    }
}

pub fn read_encoded(_: Vec<u8>, _: &Cancel) -> Result<Scans, Unread> {
    Err(Refusal::NotBuilt.into())
}

pub fn read_rgba(_: usize, _: usize, _: &[u8], _: &Cancel) -> Result<Scans, Unread> {
    Err(Refusal::NotBuilt.into())
}

pub fn read_pdf(_: Vec<u8>, _: &Cancel, _: impl FnMut(usize, usize)) -> Result<Vec<Paged>, Refusal> {
    Err(Refusal::NotBuilt)
}

pub fn read_within(_: &Pixels, _: [[f32; 2]; 4], _: &Cancel) -> Result<Scan, Refusal> {
    Err(Refusal::NotBuilt)
}
