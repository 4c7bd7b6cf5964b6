format: 1
entries:
  - name: __OPENCODE_PHOTON_WASM_PATH
    class: not-a-variable
    reason: In OpenCode's source, a property of globalThis that tells an image library where its WebAssembly file is.
