online-game = مباراة عن بُعد
your-friend = صديقك
connecting = جارٍ الاتصال…
still-connecting = لم نتصل بعد. نحاول من جديد…
reconnecting = انقطع الاتصال. نحاول من جديد…
reconnecting-move = انقطع الاتصال. سنرسل نقلتك حين يعود.
reconnected = عاد الاتصال.
last-seen = الرقعة كما رأيتها آخر مرة

## Inviting and joining

your-name = اسمك
optional = اختياري
server-address = عنوان الخادم
server-needed = اكتب عنوان الخادم كما يظهر على الحاسوب الذي يشغّل الدامة.
no-server = اللعب عن بُعد يحتاج إلى خادم، ولا خادم لهذه النسخة.
make-invitation = أنشئ الدعوة
code-or-link = رمز الدعوة أو رابطها
join = انضمّ
code-unreadable = اكتب أرقام الرمز الستة، أو ألصق رابط الدعوة.
code-unknown = لا توجد دعوة بهذا الرمز. تأكّد منه مع صديقك.
invitation-damaged = رابط الدعوة ناقص. اطلب من صديقك أن يرسله ثانيةً.
awaiting-friend = في انتظار صديقك…
friend-joined = وصل { $name }. بدأت المباراة.
room-link = رابط المباراة
send-link = أرسل الرابط
copy-room-link = انسخ الرابط
room-link-copied = تم النسخ
room-link-not-copied = تعذّر النسخ. المس الرابط وانسخه بنفسك.
invitation-message = تعال نلعب الدامة!
watch-message = تعال شاهد مباراة الدامة!
friend-nearby = صديقك بجانبك؟
qr-code = رمز QR لرابط المباراة
scan = دعه يوجّه كاميرا هاتفه إلى الصورة.
scan-or-say = دعه يوجّه الكاميرا إلى الصورة، أو قل له هذا الرمز:
link-local = يعمل هذا الرابط على شبكة الواي فاي نفسها فقط.
link-loopback = هذا الرابط لا يُفتح إلا على هذا الجهاز. لتدعو هاتفًا على الشبكة نفسها، شغّل الدامة هكذا:
invitation-lasts = تبقى الدعوة ثلاثة أيام، وتجدها في «مبارياتي».
withdraw = إلغاء الدعوة
withdraw-question = هل تريد إلغاء الدعوة؟
withdraw-confirm = نعم، ألغِ الدعوة

## At the table

away = غير متصل
you-watch = أنت تشاهد
watchers =
    { $count ->
        [one] مشاهد واحد
        [two] مشاهدان
        [few] { $count } مشاهدين
        [many] { $count } مشاهدًا
       *[other] { $count } مشاهد
    }
invite-watchers = ادعُ من يشاهد
change-name = تغيير اسمي
keep-name = احفظ الاسم
draw-offer-question = هل تعرض التعادل على صديقك؟
asks-draw = هل تقبل التعادل؟
asks-take-back = هل تسمح له بالتراجع؟
asks-rematch = جولة أخرى؟
wants-rematch = صديقك يريد جولة أخرى.
offered-draw = عرضتَ التعادل، وننتظر الرد.
offered-take-back = طلبتَ التراجع، وننتظر الرد.
offered-rematch = طلبتَ جولة أخرى، وننتظر الرد.
offer-accept = نعم
offer-decline = لا
offer-declined = لم يوافق { $name }.
accept-rematch = هيا نلعب
say = تحية
say-something = قل لصديقك
phrase-hello = السلام عليكم
phrase-good-luck = بالتوفيق!
phrase-well-played = نقلة جميلة!
phrase-oops = آه، غلطتي!
phrase-one-moment = لحظة من فضلك
phrase-thanks = شكرًا
phrase-good-game = مباراة ممتعة!
phrase-goodbye = إلى اللقاء

## What the server refuses, by the reasons of crates/protocol

trouble-lost = تعذّر الوصول إلى الخادم. تحقّق من اتصالك.
trouble-insecure = هذه الصفحة تعمل بـ HTTPS، فلا تتصل إلا بخادم يعمل بـ HTTPS.
trouble-unavailable = الخادم متوقف الآن. لن يُحسب هذا الوقت على أحد.
trouble-not-found = لا توجد دعوة أو مباراة بهذا الرابط. ربما أُلغيت أو انتهت مدّتها.
trouble-damaged = لم يستطع الخادم قراءة هذه المباراة.
trouble-version = نسخة اللعبة عندك تختلف عن نسخة الخادم. حدّث الأقدم منهما.
trouble-too-fast = محاولات كثيرة في وقت قصير. انتظر دقيقة، أو افتح رابط الدعوة.
trouble-too-many-connections = أجهزة كثيرة جدًا متصلة من شبكتك. انتظر قليلًا.
trouble-too-many-invitations = في شبكتك دعوات كثيرة لم تُستعمل. حاول لاحقًا، أو ألغِ إحدى دعواتك.
trouble-too-many-watchers = لا مكان لمشاهد آخر في هذه المباراة.
trouble-already-offered = طلبتَ هذا من قبل. يمكنك طلبه بعد النقلة التالية.
trouble-room-worn = بلغت هذه الدعوة حدّها. أكملا المباراة ثم أنشئا دعوة جديدة.
trouble-not-now = لم يعد هذا ممكنًا الآن.
trouble-other = لم يقبل الخادم هذا الطلب.
game-stranded = لم تعد هذه المباراة على الخادم، لكن نقلاتها محفوظة عندك.
server-went-back = عاد الخادم إلى وضع سابق من هذه المباراة. النقلات اللاحقة محفوظة في «مبارياتي».
carry-on-here = أكملها على هذا الجهاز
