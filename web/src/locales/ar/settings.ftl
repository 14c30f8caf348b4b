setting-language = اللغة
setting-theme = المظهر
theme-auto = تلقائي
theme-light = فاتح
theme-dark = داكن
setting-sound = الأصوات
setting-vibration = اهتزاز مع كل نقلة
setting-coordinates = إظهار أسماء المربّعات
setting-faceToFace = اللاعبان يجلسان متقابلين
about = الدامة برنامج حرّ برخصة MIT، بلا إعلانات وبلا حساب. كتب نصوصها العربية والإنجليزية نموذج لغوي. الخط هو IBM Plex Sans Arabic برخصة SIL OFL.

offline-title = اللعب دون إنترنت
offline-needs-https = لتلعب دون إنترنت، افتح اللعبة من عنوان HTTPS أو ثبّت تطبيقها على أندرويد.
offline-denied = هذا المتصفّح يمنع اللعبة من حفظ ملفاتها، فهي تحتاج إلى الإنترنت لتبدأ.
update-now = شغّل الإصدار الجديد
update-other-tabs = أغلق نوافذ اللعبة الأخرى أولًا.

backup-title = نسخة احتياطية
backup-note = ملف واحد يحفظ كل مبارياتك وتقدّمك وإعداداتك. استعادته لا تحذف أي مباراة.
backup-evictable = قد يمسح المتصفّح مبارياتك إذا امتلأت ذاكرة الجهاز.
backup-save = احفظ نسخة
backup-restore = استرجع نسخة
backup-saved =
    حُفظت النسخة، { $count ->
        [zero] وفيها إعداداتك.
        [one] وفيها مباراة واحدة.
        [two] وفيها مباراتان.
        [few] وفيها { $count } مباريات.
       *[other] وفيها { $count } مباراة.
    }
backup-failed = تعذّر حفظ الملف.
restore-done =
    { $count ->
        [zero] استعدنا إعداداتك. ليس في الملف مباراة جديدة.
        [one] استعدنا إعداداتك ومباراة واحدة.
        [two] استعدنا إعداداتك ومباراتين.
        [few] استعدنا إعداداتك و{ $count } مباريات.
       *[other] استعدنا إعداداتك و{ $count } مباراة.
    }
restore-unreadable = مباريات تالفة أو من إصدار أحدث: { $count }.
restore-foreign = هذا الملف ليس نسخة احتياطية من الدامة.
restore-damaged = هذه النسخة تالفة أو ناقصة. لم يتغيّر شيء.
restore-newer = هذه النسخة من إصدار أحدث. حدّث اللعبة أولًا.
restore-too-large = حجم الملف أكبر من { $megabytes } ميغابايت، وهو أقصى حجم للنسخة.
restore-storage = تعذّرت الاستعادة: الذاكرة ممتلئة أو الحفظ ممنوع.
