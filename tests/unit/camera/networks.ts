import { readFileSync } from 'node:fs';
import { networksFrom, startEngine } from '$lib/camera/vision/networks';

export async function loadNetworks() {
  await startEngine('node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm');
  const file = (name) => new Uint8Array(readFileSync(`src/lib/camera/model/${name}.bin`)).buffer;
  return networksFrom({ finder: file('finder'), reader: file('reader'), expert: file('expert') });
}
