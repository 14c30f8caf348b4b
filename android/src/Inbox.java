package app.dama.draughts;

import android.content.ContentResolver;
import android.content.Intent;
import android.net.Uri;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** The file or text that another app last handed over. The page fetches it like one of its own. */
final class Inbox {
    static final String PATH = "/received";

    private Uri file;
    private CharSequence text;
    private boolean untold;

    synchronized boolean accept(Intent intent) {
        boolean sent = Intent.ACTION_SEND.equals(intent.getAction());
        if (!sent && !Intent.ACTION_VIEW.equals(intent.getAction())) return false;
        Object given = sent ? intent.getParcelableExtra(Intent.EXTRA_STREAM) : intent.getData();
        // A `file:` address would be read with this app's rights, not the sender's.
        boolean lent = given instanceof Uri && ContentResolver.SCHEME_CONTENT.equals(((Uri) given).getScheme());
        file = lent ? (Uri) given : null;
        text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        untold = true;
        return true;
    }

    synchronized String take() {
        String address = untold ? PATH : "";
        untold = false;
        return address;
    }

    synchronized InputStream open(ContentResolver resolver) throws IOException {
        InputStream bytes = file == null ? null : resolver.openInputStream(file);
        if (bytes != null) return bytes;
        if (text == null) throw new FileNotFoundException();
        return new ByteArrayInputStream(text.toString().getBytes(StandardCharsets.UTF_8));
    }
}
