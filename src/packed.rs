//! Unpacks the files that `build.rs` put in the binary.

pub(crate) fn unpack(packed: &[u8]) -> Vec<u8> {
    let short = miniz_oxide::inflate::decompress_to_vec(packed).expect("the build deflated it");
    let (mut bytes, mut previous) = (Vec::new(), 0);
    for line in short.split_inclusive(|&byte| byte == b'\n') {
        let (start, shared) = (bytes.len(), usize::from(line[0] - b'0'));
        bytes.extend_from_within(previous..previous + shared);
        bytes.extend(&line[1..]);
        previous = start;
    }
    bytes
}
