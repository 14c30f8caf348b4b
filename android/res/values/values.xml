<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">الدامة</string>
    <color name="green">#14504a</color>

    <style name="Base" parent="android:Theme.Material.Light.NoActionBar" />
    <style name="Dama" parent="Base">
        <item name="android:windowBackground">@color/green</item>
        <item name="android:statusBarColor">@color/green</item>
        <item name="android:navigationBarColor">@color/green</item>
    </style>
</resources>
