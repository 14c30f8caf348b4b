package app.dama.draughts;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import android.webkit.WebViewClient;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;

/** Serves the page out of the APK, and keeps every other page out of the WebView. */
final class PageFiles extends WebViewClient {
    /** Android reserves this host for apps' own files. Saved games belong to it, so it must never change. */
    static final String ROOT = "https://appassets.androidplatform.net/";

    private static final String[][] TYPES = {
        {".html", "text/html"},
        {".js", "text/javascript"},
        {".css", "text/css"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".woff2", "font/woff2"},
    };

    private final Activity activity;
    private final Inbox inbox;

    PageFiles(Activity activity, Inbox inbox) {
        this.activity = activity;
        this.inbox = inbox;
    }

    static boolean isOurs(String address) {
        return address != null && address.startsWith(ROOT);
    }

    @Override
    public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) {
        if (!isOurs(request.getUrl().toString())) return null;
        String path = request.getUrl().getPath();
        if (path.equals("/")) path = "/index.html";
        try {
            InputStream bytes = path.equals(Inbox.PATH)
                    ? inbox.open(activity.getContentResolver())
                    : activity.getAssets().open("page" + path);
            return answer(200, "OK", typeOf(path), bytes);
        } catch (IOException | RuntimeException missing) {
            return answer(404, "Not Found", "text/plain", new ByteArrayInputStream(new byte[0]));
        }
    }

    private static WebResourceResponse answer(int status, String reason, String type, InputStream bytes) {
        return new WebResourceResponse(
                type, null, status, reason, Collections.singletonMap("Cache-Control", "no-store"), bytes);
    }

    private static String typeOf(String path) {
        for (String[] type : TYPES) {
            if (path.endsWith(type[0])) return type[1];
        }
        return "application/octet-stream";
    }

    /** Android 7's form of this method calls this one by default. */
    @Override
    public boolean shouldOverrideUrlLoading(WebView view, String address) {
        if (isOurs(address)) return false;
        try {
            activity.startActivity(
                    new Intent(Intent.ACTION_VIEW, Uri.parse(address)).addCategory(Intent.CATEGORY_BROWSABLE));
        } catch (ActivityNotFoundException noBrowser) {
            // The game stays where it is.
        }
        return true;
    }
}
