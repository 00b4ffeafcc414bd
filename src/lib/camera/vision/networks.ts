import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import description from '../model/model.json';

type Shape = [number, number, number, number];

/** Takes pictures, rows, columns and channels, and gives the same with its own sizes. */
export type Network = (input: Float32Array, shape: Shape) => { values: Float32Array; shape: Shape };

export interface Networks {
  finder: Network;
  reader: Network;
}

/** Starts TensorFlow.js on one thread. Every browser that the app runs in has vector instructions. */
export async function startEngine(wasmPath: string): Promise<void> {
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setWasmPaths({
    'tfjs-backend-wasm.wasm': wasmPath,
    'tfjs-backend-wasm-simd.wasm': wasmPath,
    'tfjs-backend-wasm-threaded-simd.wasm': wasmPath,
  });
  if (!(await tf.setBackend('wasm'))) throw new Error(`${wasmPath} could not be started.`);
}

/** `weights` is the file that training/export.py writes: each layer's filter and bias, in order. */
export function networksFrom(weights: Float32Array): Networks {
  let used = 0;
  function take(count: number): Float32Array {
    used += count;
    return weights.subarray(used - count, used);
  }

  function chain(layers: typeof description.finder): Network {
    const steps = layers.map(({ shape, stride, padding }, index) => ({
      filter: tf.tensor4d(take(tf.util.sizeFromShape(shape)), shape as Shape),
      bias: tf.tensor1d(take(shape[3])),
      strides: stride,
      pad: padding,
      activation: index < layers.length - 1 ? ('relu' as const) : ('linear' as const),
    }));
    return (input, shape) => {
      let x = tf.tensor4d(input, shape);
      for (const step of steps) {
        const next = tf.fused.conv2d({ x, ...step });
        // WebAssembly's memory never shrinks, so only two layers are held at a time.
        x.dispose();
        x = next;
      }
      const output = { values: x.dataSync<'float32'>(), shape: x.shape };
      x.dispose();
      return output;
    };
  }

  return { finder: chain(description.finder), reader: chain(description.reader) };
}
