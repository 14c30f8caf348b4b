package app.dama.draughts;

import android.app.Activity;
import android.content.Intent;
import android.graphics.Color;
import android.media.AudioManager;
import android.os.Bundle;
import android.view.View;
import android.view.WindowInsets;
import android.webkit.ValueCallback;
import android.webkit.WebSettings;
import android.webkit.WebView;
import android.widget.FrameLayout;

/** One WebView that shows the page. No lambdas here or beside it: Debian's dexer has none for Android 5. */
public final class MainActivity extends Activity {
    private static final String ADDRESS = "address";

    private WebView view;
    private Documents documents;
    private final Inbox inbox = new Inbox();

    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        view = new WebView(this);
        documents = new Documents(this);

        WebSettings settings = view.getSettings();
        settings.setJavaScriptEnabled(true);
        settings.setDomStorageEnabled(true);
        settings.setAllowFileAccess(false);
        // The page is on HTTPS, and a server on the local network is not.
        settings.setMixedContentMode(WebSettings.MIXED_CONTENT_ALWAYS_ALLOW);
        view.setBackgroundColor(Color.TRANSPARENT);
        view.setWebViewClient(new PageFiles(this, inbox));
        view.setWebChromeClient(documents);
        view.addJavascriptInterface(new Bridge(this, documents, inbox), "damaShell");
        setContentView(clearOfSystemBars(view));

        // Android repeats the first intent when it brings back an activity that it has ended.
        boolean repeated = (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
        if (saved == null && !repeated) inbox.accept(getIntent());
        String address = saved == null ? null : saved.getString(ADDRESS);
        view.loadUrl(PageFiles.isOurs(address) ? address : PageFiles.ROOT);
    }

    /** From Android 15 a window lies under the bars, the cutout and the keyboard. Before, the insets are zero. */
    private View clearOfSystemBars(View content) {
        FrameLayout frame = new FrameLayout(this);
        frame.addView(content);
        frame.setOnApplyWindowInsetsListener(new View.OnApplyWindowInsetsListener() {
            @Override
            public WindowInsets onApplyWindowInsets(View padded, WindowInsets insets) {
                padded.setPadding(
                        insets.getSystemWindowInsetLeft(),
                        insets.getSystemWindowInsetTop(),
                        insets.getSystemWindowInsetRight(),
                        insets.getSystemWindowInsetBottom());
                return insets.consumeSystemWindowInsets();
            }
        });
        return frame;
    }

    /** Sends the page an event. Both texts are constants of this package, so they need no escaping. */
    void tell(String event, String detail) {
        final String script = "dispatchEvent(new CustomEvent('" + event + "', {detail: '" + detail + "'}))";
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                if (!isDestroyed()) view.evaluateJavascript(script, null);
            }
        });
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        if (inbox.accept(intent)) tell("dama-file", "");
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        documents.onChosen(request, result == RESULT_OK && data != null ? data.getData() : null);
    }

    @Override
    public void onBackPressed() {
        view.evaluateJavascript("!!window.damaBack && damaBack()", new ValueCallback<String>() {
            @Override
            public void onReceiveValue(String handled) {
                if (!"true".equals(handled)) moveTaskToBack(true);
            }
        });
    }

    /** The page saves each move itself, so its address is all the state there is. */
    @Override
    protected void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        state.putString(ADDRESS, view.getUrl());
    }

    @Override
    protected void onPause() {
        view.onPause();
        super.onPause();
    }

    @Override
    protected void onResume() {
        super.onResume();
        view.onResume();
    }

    @Override
    protected void onDestroy() {
        ((FrameLayout) view.getParent()).removeView(view);
        view.destroy();
        super.onDestroy();
    }
}
