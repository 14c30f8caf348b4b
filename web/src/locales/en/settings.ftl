setting-language = Language
setting-theme = Appearance
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
setting-sound = Sounds
setting-vibration = Vibrate on each move
setting-coordinates = Show square names
setting-faceToFace = Two players sit face to face
about = Dama is free software under the MIT licence, with no ads and no account. Its Arabic and English were written by a language model. The typeface is IBM Plex Sans Arabic, under the SIL Open Font License.

offline-title = Offline play
offline-needs-https = To play with no network, open the game at an HTTPS address, or install its Android app.
offline-denied = This browser does not let the game keep its files, so it needs the network to start.
update-now = Restart with the new version
update-other-tabs = Close the game’s other tabs first.

backup-title = Backup
backup-note = One file holds all your games, progress and settings. Restoring it deletes no game.
backup-evictable = This browser may clear them when the device runs out of space.
backup-save = Save a backup
backup-restore = Restore
backup-saved =
    The backup is saved, with { $count ->
        [one] one game.
       *[other] { $count } games.
    }
backup-failed = The file could not be saved.
restore-done =
    { $count ->
        [0] Settings restored. The file holds no game that is new here.
        [one] Settings and one game restored.
       *[other] Settings and { $count } games restored.
    }
restore-unreadable = Damaged, or from a newer version: { $count }.
restore-foreign = This file is not a backup of Dama.
restore-damaged = This backup is damaged or cut short. Nothing was changed.
restore-newer = This backup is from a newer version of Dama. Update the game first.
restore-too-large = This file is larger than { $megabytes } MB, the most that a backup may be.
restore-storage = The backup could not be restored: storage is full or blocked.
