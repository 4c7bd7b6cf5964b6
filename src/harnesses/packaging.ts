/** How a harness ships. Paths are globs with `/`, relative to a package's folder unless they say otherwise. */
export interface Packaging {
  /** The npm package that users install. It holds the build, or lists a package per platform as optional. */
  mainPackage: string;
  /** The main package's name in earlier releases, and those releases as a semver range. */
  formerPackage?: { name: string; releases: string };
  /** The npm spec of the package with one platform's executable, in the releases that have such packages. */
  platformPackage?: (version: string, platform: string) => string;
  /** Releases whose main package holds the whole build although it lists platform packages, as a semver range. */
  selfContained?: string;
  /** Names of the packages that hold or wrap a build, and have its version. */
  packages: RegExp;
  /** Names of packages that hold or wrap a build, but have a version of their own. */
  embeddingPackages?: RegExp;
  /** The first of these whose entry is in a package is its build. Without one, an executable is. */
  scripts: readonly ScriptLayout[];
  /** One file for each platform that a package holds. */
  executables: readonly string[];
  /** Files that its scripts load by a path made at run time, each with texts of which one shows that a release does. */
  loadedByName?: Record<string, readonly string[]>;
  /** The assets of its single executable that it only serves to a browser, which has no environment. */
  webAssets?: RegExp;
  /** A JSON file of the harness's own that names the executable beside it, with or without a package around. */
  layoutFile?: { name: string; folders: string; entryField: string; versionField: string };
  /** True if one Linux build serves glibc and musl. */
  staticOnLinux?: boolean;
  /** Words of the file that stands where the executable will be, until an install script has run. */
  placeholder?: RegExp;
  signatures: readonly Signature[];
  installs: InstallPlaces;
}

export interface ScriptLayout {
  entry: string;
  /** The scripts and native add-ons that belong to the entry, relative to the entry's folder. A leading `!` excludes. */
  parts?: readonly string[];
  companions?: Companions;
  /** It does not start without its package's dependencies, so they are fetched before a run. */
  needsDependencies?: boolean;
  /** The Node that it needs, as a semver range, for releases whose package doesn't say. */
  nodeRange?: string;
  /** A file that makes the package start its executable instead. */
  unless?: string;
}

/** The dependencies that hold the rest of the harness's own code. */
export interface Companions {
  /** A release has those that it depends on, directly or through another of them. */
  names: readonly string[];
  /** The scripts in each. */
  parts: readonly string[];
}

/** Plain JavaScript, an executable made by Bun, a Node single executable, or any other executable. */
export type Form = 'script' | 'bun' | 'sea' | 'native';

/** What tells a build without a package: one of the marks, a version, and a name in the harness's namespaces. */
export interface Signature {
  forms: readonly Form[];
  /** Text that the harness has, and that programs which only work with it lack. */
  marks: readonly string[];
  /** Text that only a fork has, where that fork kept a mark. */
  forkMarks?: readonly string[];
  stamps: readonly Stamp[];
  /** For builds without a stamp, where the version is a bare constant with no fixed neighbour. */
  bareVersion?: {
    /** Global; matches what may be the version. */
    candidates: RegExp;
    /** Global; its group is a version that something else in the build accounts for. */
    foreign: RegExp;
  };
}

/** A place where a build states its version: the first group of `version`, in the text around `near`. */
export interface Stamp {
  near: string;
  version: RegExp;
}

/** Where builds lie, other than on PATH and in the folders of package managers. */
export interface InstallPlaces {
  /** Relative to the user's home folder. */
  home?: readonly string[];
  /** Relative to a prefix, such as Homebrew's or a Python environment. */
  prefix?: readonly string[];
  /** Relative to an editor's folder of extensions. */
  extensions?: readonly string[];
  /** npm packages, besides the main one, that bring a build along. */
  packages?: readonly string[];
}

/** The names that the main package has had, the present one first. */
export function mainPackagesOf({ mainPackage, formerPackage }: Packaging): string[] {
  return formerPackage ? [mainPackage, formerPackage.name] : [mainPackage];
}
