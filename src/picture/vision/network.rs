//! The trained networks, which are built into the program and loaded on first use.
//! `training/networks.py` defines them, and `training/labels.py` what they say.

use image::RgbImage;
use rten::{Model, ModelOptions, Value, op_registry};
use std::sync::LazyLock;

pub static LOCATOR: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../assets/models/locator.onnx")));
pub static READER: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../assets/models/reader.onnx")));
pub static MARK_READER: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../assets/models/marks.onnx")));
pub static SUM_READER: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../assets/models/sums.onnx")));
pub static TRACER: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../assets/models/tracer.onnx")));

pub struct Network(Model);

impl Network {
    fn load(onnx: &'static [u8]) -> Self {
        // Naming the operators keeps the other hundred out of the binary.
        let operators = op_registry!(
            Abs,
            Add,
            Cast,
            Conv,
            Div,
            Exp,
            Flatten,
            Gemm,
            Identity,
            Log,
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

    /// The outputs for `levels`, whose `shape` is their pictures, colours, rows and columns.
    pub fn run(&self, shape: [usize; 4], levels: Vec<f32>) -> Vec<f32> {
        let input = Value::from_shape(shape, levels).expect("the shape fits the pixels");
        let output = self.0.run_one(input.into(), None).expect("a built-in network runs");
        output.into_tensor().expect("a built-in network gives numbers").into_data()
    }

    /// The outputs for pictures of one size, one after another.
    pub fn look_at(&self, pictures: &[RgbImage]) -> Vec<f32> {
        let Some((width, height)) = pictures.first().map(RgbImage::dimensions) else { return Vec::new() };
        let mut levels = Vec::with_capacity(pictures.len() * pictures[0].len());
        for (picture, colour) in
            pictures.iter().flat_map(|picture| (0..3).map(move |colour| (picture, colour)))
        {
            levels.extend(picture.as_chunks::<3>().0.iter().map(|pixel| f32::from(pixel[colour])));
        }
        self.run([pictures.len(), 3, height as usize, width as usize], levels)
    }
}
