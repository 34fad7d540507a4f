//! Ways in to the parsers, which exist only under `cargo fuzz`. `fuzz/seed.py` writes the first inputs of each.

use std::sync::{Arc, LazyLock};

use super::link::{RoomPacket, RoomPacketBody};
use crate::base::{Asset, Source, unpack};
use crate::formats::assets::CachedAssetReader;
use crate::formats::lidar::scan_file::ScanFileReader;
use crate::formats::lidar::{DriverOutput, LdrobotDriver, LidarDriver, RplidarDriver, ScipDriver};
use crate::formats::osc::query;
use crate::formats::picture::bitmap;
use crate::formats::{payload, recording, stored, text, tracks};
use crate::io::inputs::drawings::Photo;
use crate::io::inputs::udp::router::PacketRouter;
use crate::io::inputs::udp::tracking::PacketOrigin;
use crate::lua::{self, edit};
use crate::piece::{AssetReader, Draft, PictureRequest, PictureUse, Piece, PlanRequest, SheetLayout, Vocabulary};
use crate::sensing::lidar::{LidarRules, LidarTracker};
use crate::show::{Folder, Options, PieceLoader, Show, clock};
use crate::world::{Input, RoomIdentity, RoomMessage, Snapshot, StartingPoint};

/// The first has two rooms, and a tracker of each kind.
static PIECES: LazyLock<[Arc<Piece>; 4]> = LazyLock::new(|| {
    [concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/piece"), "stage", "village", "kitchen"].map(|name| {
        let opened = Folder::find(name.as_ref()).and_then(|folder| PieceLoader::open(folder, &Vocabulary::default()));
        opened.expect("the piece loads").running
    })
});

/// Packets with the byte 0xC0 between them, a tenth of a second apart.
pub fn packets(bytes: &[u8]) {
    let mut router = PacketRouter::default();
    router.follow(&PIECES[0]);
    for (packet, step) in bytes.split(|&byte| byte == 0xc0).zip(1..) {
        let (origin, now) = (PacketOrigin { port: 1, from: ([127, 0, 0, 1], 1).into() }, f64::from(step) / 10.0);
        router.take(origin, packet, now, &mut |message, _| drop(message.map(ToString::to_string)));
        router.people(now, Vec::new());
        router.health();
    }
}

/// What a lidar sends, in two parts, to each driver. Or a file of scans.
pub fn lidars(bytes: &[u8]) {
    let drivers: [Box<dyn LidarDriver>; 3] =
        [Box::<ScipDriver>::default(), Box::<RplidarDriver>::default(), Box::<LdrobotDriver>::default()];
    let mut output = DriverOutput::default();
    for mut driver in drivers {
        for part in bytes.chunks(bytes.len() / 2 + 1) {
            (0..2).for_each(|_| driver.prompt(&mut output));
            driver.read(part, &mut output);
        }
    }
    output.scans.extend(ScanFileReader::new("scans", bytes).take(200).flatten().map(|(_, scan)| scan));
    let mut tracker = LidarTracker::new(LidarRules { sees_hands: bytes.len().is_multiple_of(2), longest_rest: 5.0 });
    for (scan, step) in output.scans.iter().zip(0..) {
        tracker.update(f64::from(step) / 4.0, &[(0, Default::default(), scan)]);
        assert!(tracker.people(f64::from(step) / 4.0).iter().all(|person| person.position.is_finite()));
    }
}

/// A track file.
pub fn tracks(bytes: &[u8]) {
    let read = text::decode(bytes).map(|text| tracks::read("tracks", &text, &Default::default()));
    drop(read.map(|read| read.map_err(|problem| problem.to_string())));
}

/// A recording.
pub fn recording(bytes: &[u8]) {
    if let Ok((_, mut reader)) = recording::RecordingReader::open("recording", bytes) {
        while let Ok(Some(_)) = reader.next_entry() {}
    }
}

/// A plan or a model, as a file with that name. `map.pgm` is beside it.
pub fn asset(file: &str, bytes: &[u8]) {
    // The library's panics are caught and worded. One that gets away still ends the run.
    if file.ends_with("gltf") {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let files = [(file, bytes), ("map.pgm", b"P2 3 2 255 205 0 254 205 254 254")];
    let assets = files.map(|(name, bytes)| (name.into(), Asset(bytes.into()))).into();
    let (draft, mut cache) = (Draft { assets, ..Draft::default() }, Default::default());
    let mut asset_reader = CachedAssetReader::new(&draft, &mut cache);
    let claimed = vec!["pond".into()];
    match file.rsplit('.').next() {
        Some("gltf") => return drop(asset_reader.model(file, Some(1.0), 0.0)),
        Some("png") => drop(asset_reader.heightmap(file)),
        _ => {}
    }
    drop(asset_reader.drawing(&PlanRequest {
        file: file.into(),
        width: Some(20.0),
        gaps: 0.05,
        claimed,
        ..PlanRequest::default()
    }));
}

/// A picture, a sprite sheet's JSON, a shader, or a photograph of a drawing.
pub fn artwork(bytes: &[u8]) {
    let sheet = bitmap::png(bitmap::blank([512, 256]), png::Compression::Fast);
    let files = [("a.png", bytes), ("a.json", bytes), ("a.fs", bytes), ("texture.png", &sheet)];
    let assets = files.map(|(name, bytes)| (name.into(), Asset(bytes.into()))).into();
    let (draft, mut cache) = (Draft { assets, ..Draft::default() }, Default::default());
    let mut asset_reader = CachedAssetReader::new(&draft, &mut cache);
    for (file, tag) in [("a.png", None), ("a.json", None), ("a.json", Some("walk".into()))] {
        let layout = SheetLayout { tag, ..SheetLayout::default() };
        let read = asset_reader.picture(&PictureRequest { file: file.into(), layout, purpose: PictureUse::Body });
        assert!(read.value.is_none_or(|picture| !picture.png.is_empty()));
    }
    asset_reader.shader("a.fs");
    drop(Photo { bytes, name: "", faces_left: true }.cut_out(&PIECES[0]));
}

/// Runs a world for a few ticks, and takes a snapshot of it.
fn play(piece: &Arc<Piece>, starting_point: StartingPoint, inputs: &[Input]) {
    let Ok(mut show) = Show::start(piece.clone(), &Options { starting_point, ..Options::default().threads(1) }) else {
        return;
    };
    show.world.tick(inputs, &mut show.scripts, &Show::WORK, &mut |_| {});
    (0..3).for_each(|_| show.step());
    assert!(show.frame().creatures().all(|creature| creature.position().is_finite()));
    show.world.snapshot(&show.scripts);
}

/// A stored snapshot. Or, to get past its checksum, a byte that chooses a piece and then the MessagePack.
pub fn snapshots(bytes: &[u8]) {
    drop(stored::SNAPSHOT.open::<Snapshot>(bytes));
    if let [piece, packed @ ..] = bytes
        && let Ok(snapshot) = unpack::<Snapshot>(packed)
    {
        play(
            &PIECES[usize::from(*piece) % PIECES.len()],
            StartingPoint { snapshot: Some(snapshot.into()), home: None },
            &[],
        );
    }
}

/// What one room says to another.
pub fn posts(bytes: &[u8]) {
    let message = match unpack::<RoomPacket>(bytes).map(|post| post.body) {
        Ok(RoomPacketBody::Parcel { number, parcel, .. }) => RoomMessage::Arrival(number, parcel),
        Ok(RoomPacketBody::Ghosts(all)) => RoomMessage::Ghosts(all),
        Ok(RoomPacketBody::Relayed(all)) => RoomMessage::Relayed(all),
        _ => return,
    };
    let home = Some(RoomIdentity { room: "west".into(), epoch: 1 });
    play(&PIECES[0], StartingPoint { snapshot: None, home }, &[Input::Network(message.into())]);
}

/// What a sensor publishes.
pub fn payloads(bytes: &[u8]) {
    drop(payload::read(bytes).map(|value| payload::write(&value)));
}

/// The path of an OSCQuery request.
pub fn oscquery(bytes: &[u8]) {
    static TREE: LazyLock<serde_json::Value> = LazyLock::new(|| query::tree(&PIECES[0], Default::default()));
    query::find(&TREE, &String::from_utf8_lossy(bytes));
}

/// A Lua file, which is checked and then edited as the studio would.
pub fn scripts(bytes: &[u8]) {
    let Some(text) = text::decode(bytes) else { return };
    let path = if text.contains("populate") { "piece.lua" } else { "fish.lua" };
    let files = [("fish.lua", ""), (path, &text)].map(|(path, text)| (path.to_owned(), Source::new(path, text)));
    let draft =
        Draft { roots: files.iter().map(|file| file.0.clone()).collect(), files: files.into(), ..Draft::default() };
    let piece = match lua::check(&draft, &Vocabulary::default(), clock::now, &mut Default::default()).piece {
        Ok(piece) => piece,
        Err(problems) => return problems.iter().for_each(|problem| drop(problem.to_string())),
    };
    query::tree(&piece, Default::default());
    let knobs = piece.tunables.iter().filter(|knob| knob.span.source.path == path);
    let numbers = knobs.step_by(piece.tunables.len() / 8 + 1).map(|knob| edit::set_number(knob, "2"));
    let zone = edit::Declaration::find(&text, "zone", "west half");
    for change in numbers.chain(zone.iter().flat_map(|zone| [zone.set("circle", "2"), Some(zone.remove())])).flatten() {
        edit::apply(&text, vec![change]).inspect(|new| drop(text::rewrite(bytes, new)));
    }
}
