import type { Packaging } from '../packaging.js';

export const packaging: Packaging = {
  mainPackage: '@github/copilot',
  platformPackage: (version, platform) =>
    `@github/copilot-${platform.replace(/^linux(-\w+)-musl$/, 'linuxmusl$1')}@${version}`,
  selfContained: '<1.0.64-1',
  packages: /^@github\/copilot(-(linux|linuxmusl|darwin|win32)-(x64|arm64))?$/,
  scripts: [
    {
      entry: 'index.js',
      // Not sdk/, which is the same code once more, as a library for other programs.
      parts: ['*.js', '{copilot-sdk,preloads,worker}/*.{js,mjs}', 'plugins/*/*/*.{cjs,mjs}', 'prebuilds/*/*.node'],
      nodeRange: '>=24',
      // Some platform packages also hold what their executable unpacks.
      unless: 'copilot{,.exe}',
    },
  ],
  executables: ['copilot', 'copilot.exe'],
  loadedByName: {
    'app.js': ['"app.js"'],
    'cli-main.js': ['"cli-main.js"'],
    'runtime.node': ['("runtime",[', '"runtime.node"'],
  },
  signatures: [
    {
      forms: ['sea'],
      marks: ['getRawAsset("copilot.tgz")'],
      stamps: [
        { near: 'Copilot binary version: ', version: /Copilot binary version: (\d[\w.-]*)"/ },
        // The first executables state it only as the folder into which they unpack.
        { near: '"universal")', version: /"universal"\),[^;]{0,120}\.join\([\w$]+,"(\d[\w.-]*)"\)/ },
      ],
    },
    {
      forms: ['script'],
      marks: ['.name("copilot")', 'GitHub Copilot CLI - An AI-powered coding assistant'],
      stamps: [
        { near: 'COPILOT_CLI_VERSION||"', version: /COPILOT_CLI_VERSION\|\|"(\d[\w.-]*)"/ },
        { near: '.tag_name,"', version: /\.lte\([\w$]+\.tag_name,"(\d[\w.-]*)"/ },
      ],
    },
  ],
  installs: {
    // The first is the install script's, and the second the GitHub CLI's.
    home: ['.local/bin/copilot', '{.local/share/gh,AppData/Local/GitHub CLI}/copilot/copilot{,.exe}'],
    prefix: ['Caskroom/copilot-cli{,@prerelease}/*/copilot'],
  },
};
