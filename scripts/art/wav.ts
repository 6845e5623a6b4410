/** One channel of 16-bit PCM, from samples between -1 and 1. */
export function encodeWav(samples: readonly number[], rate: number): Uint8Array {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF____WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16);
  // PCM, and one channel.
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(2 * rate, 28);
  // Bytes and bits in a sample.
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, at) => file.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * at));
  return file;
}
