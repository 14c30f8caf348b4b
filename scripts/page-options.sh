# Sourced by the scripts that build the page for another host.

# read_page_options USAGE ARGUMENT...
# Sets `out` to the one path, made absolute, and `profile` to the flag for `cargo xtask`.
read_page_options() {
  local usage=$1
  shift
  out= profile=--release
  while [ $# -gt 0 ]; do
    case $1 in
      --server)
        [[ ${2:-} =~ ^https?://[^[:space:]/]+(/[^[:space:]]*)?$ ]] ||
          stop "--server takes an address such as https://dama.example.org, not '${2:-}'"
        export VITE_DAMA_SERVER=$2
        shift
        ;;
      --debug) profile= ;;
      -h | --help) echo "$usage" && exit ;;
      -*) echo "$usage" >&2 && exit 2 ;;
      *)
        [ -z "$out" ] || { echo "$usage" >&2 && exit 2; }
        case $1 in /*) out=$1 ;; *) out=$PWD/$1 ;; esac
        ;;
    esac
    shift
  done
}
