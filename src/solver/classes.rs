//! The values of a coordinate that are rotations and mirror images of each other.

use super::symmetries::Symmetries;
use super::tables::MoveTable;

/// Where a value belongs. One value of each class, its *exemplar*, stands for them all.
#[derive(Clone, Copy)]
pub struct Class {
    pub number: u16,
    /// A symmetry that takes this value to the exemplar.
    pub to_exemplar: u8,
}

/// The value that stands for a class.
pub struct Exemplar {
    /// The symmetries that leave it as it is, one bit for each.
    pub self_images: u64,
    /// Where each move leads from it.
    pub exits: Vec<Class>,
}

/// A coordinate's values, sorted into classes. Solved is the exemplar of class 0.
pub struct Classes {
    pub of_value: Vec<Class>,
    pub exemplars: Vec<Exemplar>,
}

impl Classes {
    pub fn new<const N: usize>(coordinate: &MoveTable, symmetries: &Symmetries<N>) -> Self {
        let inverses = symmetries.inverses();
        let mut of_value = vec![None; coordinate.values()];
        of_value[0] = Some(Class { number: 0, to_exemplar: 0 });
        // Each exemplar that has been found, with its images.
        let (mut found, mut exemplars) = (vec![(0, [0; N])], Vec::new());
        while let Some(&(value, images)) = found.get(exemplars.len()) {
            let exits = coordinate.row(value).enumerate().map(|(turn, next)| {
                if of_value[next].is_none() {
                    let number = found.len() as u16;
                    let images = symmetries.images_after(coordinate, images, turn);
                    for (image, to_exemplar) in images.into_iter().zip(inverses) {
                        of_value[usize::from(image)] = Some(Class { number, to_exemplar });
                    }
                    found.push((next, images));
                }
                of_value[next].expect("a value is among its own images")
            });
            let keeps = |symmetry: usize| usize::from(images[symmetry]) == value;
            let self_images = (0..N).map(|symmetry| u64::from(keeps(symmetry)) << symmetry).sum();
            exemplars.push(Exemplar { self_images, exits: exits.collect() });
        }
        let of_value = of_value.into_iter().map(|class| class.expect("moves reach every value"));
        Self { of_value: of_value.collect(), exemplars }
    }
}
