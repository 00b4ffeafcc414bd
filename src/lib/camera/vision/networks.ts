import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import description from '../model/model.json';

type Shape = [number, number, number, number];

/** Takes pictures, rows, columns and channels, and gives the same with its own sizes. */
export type Network = (input: Float32Array, shape: Shape) => { values: Float32Array; shape: Shape };

export interface Networks {
  finder: Network;
  reader: Network;
  /** Built like the reader, and schooled in faint pips and dice that have few pixels. */
  expert: Network;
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

/** `file` is what training/export.py writes: each layer's filter and bias, as 16-bit floats. */
function chain(layers: typeof description.finder, file: ArrayBuffer): Network {
  const stored = { dtype: 'float32', quantization: { dtype: 'float16' } } as const;
  const weights = tf.io.decodeWeights(
    file,
    layers.flatMap(({ shape }, index) => [
      { name: `filter ${index}`, shape, ...stored },
      { name: `bias ${index}`, shape: shape.slice(-1), ...stored },
    ]),
  );
  const steps = layers.map(({ stride, padding }, index) => ({
    filter: weights[`filter ${index}`] as tf.Tensor4D,
    bias: weights[`bias ${index}`],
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

/** The engine must have been started. */
export function networksFrom(files: Record<keyof Networks, ArrayBuffer>): Networks {
  return {
    finder: chain(description.finder, files.finder),
    reader: chain(description.reader, files.reader),
    expert: chain(description.reader, files.expert),
  };
}
