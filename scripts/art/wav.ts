const [PCM, MU_LAW] = [1, 7];

/** A file of one channel, with room for its samples from byte 44. */
function wavFile(format: number, sampleBytes: number, count: number, rate: number): Buffer {
  const file = Buffer.alloc(44 + sampleBytes * count);
  file.write('RIFF____WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(format, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(sampleBytes * rate, 28);
  file.writeUInt16LE(sampleBytes, 32);
  file.writeUInt16LE(8 * sampleBytes, 34);
  file.write('data', 36);
  file.writeUInt32LE(sampleBytes * count, 40);
  return file;
}

/** 16-bit PCM, from samples between -1 and 1. */
export function encodeWav(samples: readonly number[], rate: number): Uint8Array {
  const file = wavFile(PCM, 2, samples.length, rate);
  samples.forEach((sample, at) => file.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * at));
  return file;
}

/** Half the size: each sample is a sign, three bits of exponent and four of mantissa, inverted. */
export function encodeMuLawWav(samples: readonly number[], rate: number): Uint8Array {
  const file = wavFile(MU_LAW, 1, samples.length, rate);
  samples.forEach((sample, at) => {
    const biased = Math.round(Math.abs(sample) * 32_635) + 132;
    const exponent = 24 - Math.clz32(biased);
    file[44 + at] = ~((sample < 0 ? 128 : 0) | (exponent << 4) | ((biased >> (exponent + 3)) & 15));
  });
  return file;
}
