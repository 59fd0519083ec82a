import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const FLAGS = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--uncheckedBehavior', 'always', '--noAssert'];
/** Node 20 does not inline WebAssembly calls, so small functions are inlined here. */
const INLINED_SIZE = 120;

/** Compiles an AssemblyScript program to WebAssembly. Function names are kept, for profiles. */
export async function compile(entry: string): Promise<Uint8Array> {
  let compiled: Uint8Array | undefined;
  const { error, stderr } = await asc.main([entry, ...FLAGS, '--use', 'abort=', '--debug', '--outFile', 'out.wasm'], {
    writeFile(name, contents) {
      if (name.endsWith('.wasm')) compiled = contents as Uint8Array;
    },
  });
  if (error || !compiled) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);

  const { Features } = binaryen;
  const module = binaryen.readBinary(compiled);
  module.setFeatures(
    Features.SIMD128 |
      Features.BulkMemory |
      Features.BulkMemoryOpt |
      Features.SignExt |
      Features.MutableGlobals |
      Features.NontrappingFPToInt,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setDebugInfo(true);
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  // Nothing lies in the first kilobyte, which lets constant addresses fold into loads and stores.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  const binary = module.emitBinary();
  module.dispose();
  return binary;
}
