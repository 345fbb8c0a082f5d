//! Reduces an image to a palette. Flat colours stay exact, and blended edges take the nearest.

const MOST_COLOURS: usize = 256;
/// Colours that agree in this many bits of each channel count as one.
const BITS: u32 = 5;

pub(super) struct IndexedImage {
    /// Red, green and blue.
    pub palette: Vec<[u8; 3]>,
    /// One for each pixel.
    pub indices: Vec<u8>,
}

/// Colours too alike to tell apart.
#[derive(Clone, Copy, Default)]
struct Shade {
    /// That of the longest run, which is the flat colour if there is one.
    colour: [u8; 3],
    longest_run: usize,
    pixels: u64,
    /// The nearest colour in the palette so far, and the square of the distance to it.
    index: u8,
    error: u64,
}

impl IndexedImage {
    /// The pixels are red, green, blue and an opacity that must be full.
    pub fn of(pixels: &[[u8; 4]]) -> Self {
        let (mut shades, mut runs) = (Vec::<Shade>::new(), Vec::new());
        let mut shade_of_key = vec![None::<u16>; 1 << (3 * BITS)];
        for run in pixels.chunk_by(|a, b| a == b) {
            let colour = [run[0][0], run[0][1], run[0][2]];
            let key = colour.iter().fold(0, |key, &c| key << BITS | usize::from(c >> (8 - BITS)));
            let number = *shade_of_key[key].get_or_insert_with(|| {
                shades.push(Shade { error: 1 << 20, ..Shade::default() });
                (shades.len() - 1) as u16
            });
            let shade = &mut shades[usize::from(number)];
            shade.pixels += run.len() as u64;
            if run.len() > shade.longest_run {
                (shade.colour, shade.longest_run) = (colour, run.len());
            }
            runs.push((number, run.len()));
        }
        let palette = choose_palette(&mut shades);
        let mut indices = Vec::with_capacity(pixels.len());
        for (number, length) in runs {
            indices.resize(indices.len() + length, shades[usize::from(number)].index);
        }
        Self { palette, indices }
    }
}

/// Keeps adding the shade that the palette serves worst, and points each shade at its nearest.
fn choose_palette(shades: &mut [Shade]) -> Vec<[u8; 3]> {
    let mut palette = Vec::new();
    let mut worst = shades.iter().max_by_key(|shade| shade.pixels).map(|shade| shade.colour);
    while let Some(colour) = worst.take().filter(|_| palette.len() < MOST_COLOURS) {
        // A line-up has thousands of shades, so one pass both updates them and finds the next.
        let mut greatest_loss = 1;
        for shade in shades.iter_mut() {
            let gap = |n: usize| i32::from(shade.colour[n]) - i32::from(colour[n]);
            let (red, green, blue) = (gap(0), gap(1), gap(2));
            let error = (red * red + green * green + blue * blue) as u64;
            if error < shade.error {
                (shade.index, shade.error) = (palette.len() as u8, error);
            }
            if shade.pixels * shade.error >= greatest_loss {
                (greatest_loss, worst) = (shade.pixels * shade.error, Some(shade.colour));
            }
        }
        palette.push(colour);
    }
    palette
}
