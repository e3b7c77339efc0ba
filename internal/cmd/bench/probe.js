// Runs the probe, with job.json as its standard input, and posts its standard output.
// It follows wasm_exec.js, whose fs it completes.
(async () => {
  let input = new Uint8Array(await (await fetch("job.json")).arrayBuffer());
  const written = ["", "", ""];
  const decoder = new TextDecoder();
  fs.read = (_fd, buffer, offset, length, _position, callback) => {
    const chunk = input.subarray(0, length);
    buffer.set(chunk, offset);
    input = input.subarray(chunk.length);
    callback(null, chunk.length);
  };
  fs.writeSync = (fd, buffer) => {
    written[fd] += decoder.decode(buffer);
    return buffer.length;
  };
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch("probe.wasm"), go.importObject);
  await go.run(instance);
  if (written[2]) throw new Error(written[2]);
  postMessage(written[1]);
})().catch(reportError);
