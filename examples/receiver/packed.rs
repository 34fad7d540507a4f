//! Reads version 1 of the packed stream, which `docs/reference/formats.md` describes. It needs nothing but `std`.

/// A renderer uses the fields that it needs.
#[allow(dead_code)]
#[derive(Clone, Debug, Default)]
pub struct Creature {
    pub id: u32,
    pub look: u16,
    pub position: [f32; 3],
    pub velocity: [f32; 3],
    pub acceleration: [f32; 3],
    /// Heading, climb and bank, in degrees.
    pub orientation: [f32; 3],
    pub travelled: f32,
    pub layers: [u16; 2],
    pub values: [f32; 4],
}

#[allow(dead_code)]
#[derive(Clone, Debug)]
pub enum Record {
    Creature(Creature),
    Circle {
        visitor: u32,
        centre: [f32; 3],
        radius: f32,
    },
    /// `texts` starts with the species.
    Event {
        serial: u32,
        id: u32,
        position: [f32; 3],
        value: f32,
        what: u8,
        texts: Vec<String>,
    },
    /// `names` are those of the species, the layer, the state, and then the published values.
    Look {
        look: u16,
        radius: f32,
        color: [u8; 3],
        names: Vec<String>,
    },
    End {
        creatures: u32,
    },
    /// The studio serves it at `/picture/KEY.png`.
    CreaturePicture {
        id: u32,
        key: u32,
    },
    /// A visitor's drawing has 0 frames.
    Picture {
        key: u32,
        frames: u16,
        name: String,
    },
}

pub struct Datagram {
    pub session: u32,
    pub tick: u32,
    pub records: Vec<Record>,
}

struct Bytes<'a>(&'a [u8]);

impl Bytes<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn short(&mut self) -> Option<u16> {
        self.take().map(u16::from_le_bytes)
    }

    fn long(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn float(&mut self) -> Option<f32> {
        self.take().map(f32::from_le_bytes)
    }

    fn vector(&mut self) -> Option<[f32; 3]> {
        Some([self.float()?, self.float()?, self.float()?])
    }

    fn small_vector(&mut self, steps: f32) -> Option<[f32; 3]> {
        Some([self.short()?, self.short()?, self.short()?].map(|short| f32::from(short as i16) / steps))
    }

    fn texts(&mut self, count: usize) -> Option<Vec<String>> {
        let text = |_| {
            let [length] = self.take()?;
            Some(String::from_utf8_lossy(self.0.split_off(..usize::from(length))?).into_owned())
        };
        (0..count).map(text).collect()
    }

    fn creature(&mut self, fields: u8) -> Option<Creature> {
        let mut one = Creature { id: self.long()?, look: self.short()?, ..Creature::default() };
        for field in (0..7).filter(|field| fields >> field & 1 == 1) {
            match field {
                0 => one.position = self.vector()?,
                1 => one.velocity = self.vector()?,
                2 => one.acceleration = self.small_vector(100.0)?,
                3 => one.orientation = self.small_vector(50.0)?,
                4 => one.travelled = self.float()?,
                5 => one.layers = [self.short()?, self.short()?],
                _ => one.values = [self.float()?, self.float()?, self.float()?, self.float()?],
            }
        }
        Some(one)
    }

    fn record(&mut self, kind: u8, fields: u8) -> Option<Record> {
        Some(match kind {
            1 => Record::Creature(self.creature(fields)?),
            2 => Record::Circle { visitor: self.long()?, centre: self.vector()?, radius: self.float()? },
            3 => Record::Event {
                serial: self.long()?,
                id: self.long()?,
                position: self.vector()?,
                value: self.float()?,
                what: self.take::<1>()?[0],
                texts: self.texts(4)?,
            },
            4 => {
                let (look, radius, color, [values]) = (self.short()?, self.float()?, self.take()?, self.take()?);
                Record::Look { look, radius, color, names: self.texts(3 + usize::from(values))? }
            }
            5 => Record::End { creatures: self.long()? },
            8 => Record::CreaturePicture { id: self.long()?, key: self.long()? },
            9 => Record::Picture { key: self.long()?, frames: self.short()?, name: self.texts(1)?.pop()? },
            _ => return None,
        })
    }
}

/// `None` for anything else, and for kinds that a later release adds.
pub fn parse(datagram: &[u8]) -> Option<Datagram> {
    let mut bytes = Bytes(datagram.strip_prefix(b"BSTY\x01")?);
    let ([kind, fields, _], session, tick, count) = (bytes.take()?, bytes.long()?, bytes.long()?, bytes.short()?);
    bytes.take::<6>()?;
    Some(Datagram { session, tick, records: (0..count).map(|_| bytes.record(kind, fields)).collect::<Option<_>>()? })
}
