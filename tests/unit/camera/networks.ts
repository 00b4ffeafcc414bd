import { readFileSync } from 'node:fs';
import { networksFrom, startEngine } from '$lib/camera/vision/networks';

export async function loadNetworks() {
  await startEngine('node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm');
  const weights = new Uint8Array(readFileSync('src/lib/camera/model/weights.bin'));
  return networksFrom(new Float32Array(weights.buffer));
}
