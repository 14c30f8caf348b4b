# Sourced by scripts/android. Android installs an update only if it is signed with the same key.

need_key() {
  if [ -n "${DAMA_KEYSTORE:-}" ]; then
    [ -f "$DAMA_KEYSTORE" ] || stop "DAMA_KEYSTORE names '$DAMA_KEYSTORE', which is no file"
    [ -n "${DAMA_KEYSTORE_PASSWORD:-}" ] || stop "DAMA_KEYSTORE needs its password in DAMA_KEYSTORE_PASSWORD"
    keystore=$(cd "$(dirname "$DAMA_KEYSTORE")" && pwd)/$(basename "$DAMA_KEYSTORE")
    password=env:DAMA_KEYSTORE_PASSWORD
    return
  fi
  local folder=${XDG_CONFIG_HOME:-$HOME/.config}/dama
  keystore=$folder/android.p12
  password=file:$folder/android.password
  [ -f "$keystore" ] || (make_key "$folder/android.password")
}

make_key() {
  umask 077
  mkdir -p "$(dirname "$keystore")"
  od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$1"
  keytool -genkeypair -keystore "$keystore" -storetype PKCS12 -storepass:file "$1" \
    -alias dama -keyalg RSA -keysize 2048 -validity 18000 -dname CN=Dama >&2
  echo "Made a signing key in $(dirname "$keystore"). Keep a copy: without it, players cannot update the app." >&2
}

sign() {
  apksigner sign --ks "$keystore" --ks-pass "$password" ${DAMA_KEY_ALIAS:+--ks-key-alias "$DAMA_KEY_ALIAS"} "$1" ||
    stop "signing with $keystore failed; check its password, and DAMA_KEY_ALIAS if it holds several keys"
}
