//! The two trained networks, which are built into the program and loaded on first use.
//! `training/networks.py` defines them.

use rten::{Model, ModelOptions, Value, op_registry};
use std::sync::LazyLock;

pub static LOCATOR: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../assets/models/locator.onnx")));
pub static READER: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../assets/models/reader.onnx")));

pub struct Network(Model);

impl Network {
    fn load(onnx: &'static [u8]) -> Self {
        // Naming the operators keeps the other hundred out of the binary.
        let operators = op_registry!(
            Abs,
            Add,
            Conv,
            Div,
            Flatten,
            Gemm,
            Mul,
            ReduceMean,
            Relu,
            Resize,
            Sqrt,
            Sub,
            BatchNormalization
        );
        Self(ModelOptions::with_ops(operators).load_static_slice(onnx).expect("a built-in network loads"))
    }

    /// The outputs for `count` grey pictures of one size.
    pub fn run(&self, [count, height, width]: [usize; 3], greys: Vec<f32>) -> Vec<f32> {
        let input = Value::from_shape([count, 1, height, width], greys).expect("the shape fits the pixels");
        let output = self.0.run_one(input.into(), None).expect("a built-in network runs");
        output.into_tensor().expect("a built-in network gives numbers").into_data()
    }
}

/// The probability that a network means by these log-odds.
pub fn probability(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}
