/** One channel of PCM with one or two bytes to a sample, from samples between -1 and 1. */
export function encodeWav(samples: readonly number[], rate: number, bytes: 1 | 2): Uint8Array {
  const file = Buffer.alloc(44 + bytes * samples.length);
  file.write('RIFF____WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16);
  // PCM, and one channel.
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(bytes * rate, 28);
  // Bytes and bits in a sample.
  file.writeUInt16LE(bytes, 32);
  file.writeUInt16LE(8 * bytes, 34);
  file.write('data', 36);
  file.writeUInt32LE(bytes * samples.length, 40);
  samples.forEach((sample, at) =>
    bytes === 1
      ? file.writeUInt8(128 + Math.round(sample * 127), 44 + at)
      : file.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * at),
  );
  return file;
}
