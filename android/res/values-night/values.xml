<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- A WebView takes prefers-color-scheme from the app's theme. -->
    <style name="Base" parent="android:Theme.Material.NoActionBar" />
</resources>
