<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Naqhara</source>
        <translation>عن نقحرة</translation>
    </message>
    <message>
        <source>An offline workbench for transliterating personal names. Nothing that you open leaves this computer.

It is free software under the MIT licence. The model card credits the public data behind the models.

The Arabic interface was written by a language model, and no native editor has checked it.

Unexpected errors are logged, without names, in {path}</source>
        <translation>أداة لنقحرة أسماء الأشخاص تعمل دون اتصال بالشبكة. لا يغادر هذا الحاسوبَ شيء مما تفتحه.

وهي برنامج حر برخصة MIT. وتذكر بطاقة النموذج مصادر البيانات العامة التي بُنيت عليها النماذج.

كتب الواجهةَ العربية نموذجٌ لغوي، ولم يراجعها محرر من أهل اللغة.

تُسجَّل الأخطاء غير المتوقعة، دون أسماء، في:
{path}</translation>
    </message>
    <message>
        <source>Naqhara {version}</source>
        <translation>نقحرة {version}</translation>
    </message>
</context>
<context>
    <name>AdjudicateDialog</name>
    <message>
        <source>Settle conflicts</source>
        <translation>حسم التعارضات</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>التعارضات</translation>
    </message>
    <message>
        <source>Different names: check each row (F9)</source>
        <translation>أسماء مختلفة: افحص كل صف (F9)</translation>
    </message>
    <message>
        <source>Undo (F8)</source>
        <translation>تراجع (F8)</translation>
    </message>
    <message>
        <source>A digit takes that opinion. Up and Down show each one&apos;s heatmap. Return takes what the editor holds. Page Down leaves this one for later.</source>
        <translation>اضغط رقم الرأي لاعتماده. يعرض السهمان خريطة كل رأي، ويعتمد Enter ما في المحرر، ويؤجل Page Down هذا التعارض.</translation>
    </message>
    <message>
        <source>Conflicts: {count}</source>
        <translation>التعارضات: {count}</translation>
    </message>
    <message>
        <source>No conflicts are left.</source>
        <translation>لم يبق أي تعارض.</translation>
    </message>
</context>
<context>
    <name>AgreementDialog</name>
    <message>
        <source>Agreement</source>
        <translation>الاتفاق</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>المراجع</translation>
    </message>
    <message>
        <source>With</source>
        <translation>مع</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>الأجزاء</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>التطابق التام</translation>
    </message>
    <message>
        <source>Style-blind</source>
        <translation>بإغفال الأسلوب</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>كابا</translation>
    </message>
    <message>
        <source>Style-blind kappa</source>
        <translation>كابا بإغفال الأسلوب</translation>
    </message>
    <message>
        <source>Verdict kappa</source>
        <translation>كابا الحكم</translation>
    </message>
    <message>
        <source>Pairs of reviewers</source>
        <translation>أزواج المراجعين</translation>
    </message>
    <message>
        <source>Only parts that two or more reviewers decided without seeing each other&apos;s answers count, each once, however many rows hold it. The categories are the preferred spellings. Style-blind figures ignore hamza, final letters, spacing, the letter for hard g and the extended letters. Verdict kappa has two categories: the first candidate was accepted, or it was not. Kappa is Cohen&apos;s.</source>
        <translation>لا تُحتسب إلا الأجزاء التي بتّ فيها مراجعان أو أكثر دون أن يرى أحدهم جواب غيره، ويُحتسب الجزء مرة واحدة مهما كثرت صفوفه. الفئات هي التهجئات المفضلة. وإغفال الأسلوب يعني تجاهل الهمزة والحروف الأخيرة والمسافات وحرف الجيم القاهرية والحروف الموسعة. ولكابا الحكم فئتان: قبول المقترح الأول وعدم قبوله. والمقصود معامل كابا لكوهين.</translation>
    </message>
    <message>
        <source>Measuring agreement…</source>
        <translation>جارٍ قياس الاتفاق…</translation>
    </message>
    <message>
        <source>Parts in the overlap: {parts}. Krippendorff&apos;s alpha: {alpha}. Style-blind: {blind}.</source>
        <translation>الأجزاء المشتركة: {parts}. ألفا كريبندورف: {alpha}. وبإغفال الأسلوب: {blind}.</translation>
    </message>
    <message>
        <source>No part has two independent opinions yet. Share out the work with an overlap, and merge it.</source>
        <translation>ليس لأي جزء رأيان مستقلان بعد. وزّع العمل مع نسبة مشتركة، ثم ادمجه.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>غير معرَّف</translation>
    </message>
</context>
<context>
    <name>AnalysisDialog</name>
    <message>
        <source>The model&apos;s errors</source>
        <translation>أخطاء النموذج</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>الأجزاء</translation>
    </message>
    <message>
        <source>First was right</source>
        <translation>أصاب الأول</translation>
    </message>
    <message>
        <source>Within five</source>
        <translation>ضمن الخمسة</translation>
    </message>
    <message>
        <source>Model or language</source>
        <translation>النموذج أو اللغة</translation>
    </message>
    <message>
        <source>Agreement with the reviewers</source>
        <translation>الاتفاق مع المراجعين</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>الحروف</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>المسموع</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>المقترح</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>المختار</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>الأسماء</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>مواضع الخلط</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>أعد التحليل</translation>
    </message>
    <message>
        <source>Commonest confusions</source>
        <translation>أكثر مواضع الخلط</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>جارٍ التحليل…</translation>
    </message>
    <message>
        <source>No part has been confirmed yet. Review some names first.</source>
        <translation>لم يؤكَّد أي جزء بعد. راجع بعض الأسماء أولًا.</translation>
    </message>
    <message>
        <source>Every first candidate has been accepted so far.</source>
        <translation>قُبل المقترح الأول في كل مرة حتى الآن.</translation>
    </message>
    <message>
        <source>The shipped model</source>
        <translation>النموذج الأصلي</translation>
    </message>
    <message>
        <source>{model}, asked afterwards</source>
        <translation>{model}، سُئل لاحقًا</translation>
    </message>
    <message>
        <source>silence</source>
        <translation>لا صوت</translation>
    </message>
    <message>
        <source>Misheard</source>
        <translation>خطأ في السمع</translation>
    </message>
    <message>
        <source>Click a line to list its names in the queue. Where the model misheard, choose the language or pin the right sound. Whatever the cause, it learns from corrections that share a pattern.</source>
        <translation>انقر سطرًا لعرض أسمائه في قائمة المراجعة. إن أخطأ النموذج السماع فاختر اللغة أو ثبّت الصوت الصحيح. وهو يتعلّم من التصحيحات المتشابهة أيًّا كان السبب.</translation>
    </message>
    <message>
        <source>Spelled otherwise</source>
        <translation>تهجئة مخالفة</translation>
    </message>
    <message>
        <source>The lexicon overruled</source>
        <translation>غلب المعجمُ النموذجَ</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>{letters}: {proposed} corrected to {chosen}</source>
        <translation>{letters}: صُحّح {proposed} إلى {chosen}</translation>
    </message>
</context>
<context>
    <name>Bearers</name>
    <message>
        <source>no nationality</source>
        <translation>بلا جنسية مذكورة</translation>
    </message>
</context>
<context>
    <name>BearersBar</name>
    <message>
        <source>Language of the part</source>
        <translation>لغة الجزء</translation>
    </message>
    <message>
        <source>Read the part in another language</source>
        <translation>قراءة الجزء بلغة أخرى</translation>
    </message>
    <message>
        <source>For: {bearers}</source>
        <translation>يشمل: {bearers}</translation>
    </message>
    <message>
        <source>Ctrl+Return is also for: {items}</source>
        <translation>ويشمل Ctrl+Return أيضًا: {items}</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Accept in bulk</source>
        <translation>القبول الجماعي</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>العتبة</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>العينة</translation>
    </message>
    <message>
        <source>Draw a sample</source>
        <translation>اسحب عينة</translation>
    </message>
    <message>
        <source>Bulk-accepted spellings are not gold, and no model learns from them. One undo takes them back.</source>
        <translation>التهجئات المقبولة جماعيًا ليست بيانات ذهبية، ولا يتعلم منها أي نموذج. ويلغيها تراجع واحد.</translation>
    </message>
    <message>
        <source>Confirm the page (Return)</source>
        <translation>أكّد الصفحة (Enter)</translation>
    </message>
    <message>
        <source>Accept the rest</source>
        <translation>اقبل الباقي</translation>
    </message>
    <message>
        <source>Confidence of at least</source>
        <translation>ثقة لا تقل عن</translation>
    </message>
    <message>
        <source>Parts: {count}</source>
        <translation>الأجزاء: {count}</translation>
    </message>
    <message>
        <source>Choose a threshold, and draw a sample to check.</source>
        <translation>اختر عتبة، واسحب عينة لفحصها.</translation>
    </message>
    <message>
        <source>Checked: {checked} of {size}. Wrong: {wrong}.</source>
        <translation>فُحص {checked} من {size}. الأخطاء: {wrong}.</translation>
    </message>
    <message>
        <source>Wrong: {wrong} of {checked}, or {rate} (95% interval {low} to {high}).
Parts left to accept: {remaining}. Expect between {fewest} and {most} of them to be wrong.</source>
        <translation>الأخطاء: {wrong} من {checked}، أي {rate} (فترة الثقة 95% من {low} إلى {high}).
الأجزاء الباقية للقبول: {remaining}. يُتوقع أن يكون الخطأ منها بين {fewest} و{most}.</translation>
    </message>
    <message>
        <source>Parts accepted in bulk: {count}</source>
        <translation>الأجزاء المقبولة جماعيًا: {count}</translation>
    </message>
    <message>
        <source>Accepting…</source>
        <translation>جارٍ القبول…</translation>
    </message>
</context>
<context>
    <name>CandidateList</name>
    <message>
        <source>Candidates</source>
        <translation>المقترحات</translation>
    </message>
</context>
<context>
    <name>ChecksDialog</name>
    <message>
        <source>Check all spellings</source>
        <translation>تدقيق كل التهجئات</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>الملاحظات</translation>
    </message>
    <message>
        <source>Fix (F4)</source>
        <translation>صحّح (F4)</translation>
    </message>
    <message>
        <source>Keep as it is (Del)</source>
        <translation>أبقِها كما هي (Del)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Show in the queue</source>
        <translation>اعرض في قائمة الانتظار</translation>
    </message>
    <message>
        <source>Check again (F5)</source>
        <translation>أعد التدقيق (F5)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>جارٍ التدقيق…</translation>
    </message>
    <message>
        <source>Checking the spellings…</source>
        <translation>جارٍ تدقيق التهجئات…</translation>
    </message>
    <message>
        <source>Queries: {count}. Nothing is changed unless you take its fix.</source>
        <translation>الملاحظات: {count}. لا يتغير شيء ما لم تقبل تصحيحه.</translation>
    </message>
    <message>
        <source>The checks have no query about the decided spellings.</source>
        <translation>لا ملاحظات على التهجئات المعتمدة.</translation>
    </message>
    <message>
        <source>You have made other decisions since. Undo them in the main window.</source>
        <translation>اتخذتَ قرارات أخرى بعد ذلك. تراجع عنها في النافذة الرئيسية.</translation>
    </message>
</context>
<context>
    <name>ColumnPicker</name>
    <message>
        <source>(add a column)</source>
        <translation>(أضف عمودًا)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(لا شيء)</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The work was stopped before it finished.</source>
        <translation>أُوقف العمل قبل أن يكتمل.</translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message>
        <source>Compare two lists</source>
        <translation>مقارنة قائمتين</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>الطريقة</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>النموذج</translation>
    </message>
    <message>
        <source>Character equivalence classes</source>
        <translation>فئات الحروف المتكافئة</translation>
    </message>
    <message>
        <source>Arbabi’s letter similarity</source>
        <translation>تشابه الحروف عند أربابي</translation>
    </message>
    <message>
        <source>A match scores at least</source>
        <translation>أدنى درجة للمطابقة</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>ابحث عن</translation>
    </message>
    <message>
        <source>In the list</source>
        <translation>في القائمة</translation>
    </message>
    <message>
        <source>Either list may be in either script. The project keeps the other list until you delete it, and no share or gold holds any of it.</source>
        <translation>يجوز أن تكون كل قائمة بأي من الخطين. يحتفظ المشروع بالقائمة الأخرى إلى أن تحذفها، ولا يدخل شيء منها في الحصص ولا في البيانات الذهبية.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>قارن</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>جارٍ المقارنة…</translation>
    </message>
</context>
<context>
    <name>ContextView</name>
    <message>
        <source>Context</source>
        <translation>السياق</translation>
    </message>
</context>
<context>
    <name>CuttingView</name>
    <message>
        <source>The row as it was printed</source>
        <translation>الصف كما طُبع</translation>
    </message>
    <message>
        <source>Page {number}</source>
        <translation>الصفحة {number}</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>Glossary entry</source>
        <translation>مدخل في المسرد</translation>
    </message>
    <message>
        <source>With | between them</source>
        <translation>يُفصل بينها بالعلامة |</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>التهجئة</translation>
    </message>
    <message>
        <source>Further spellings</source>
        <translation>تهجئات أخرى</translation>
    </message>
    <message>
        <source>For</source>
        <translation>يشمل</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>المصدر</translation>
    </message>
</context>
<context>
    <name>EntryModel</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>التهجئة</translation>
    </message>
    <message>
        <source>For</source>
        <translation>يشمل</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>المصدر</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>اعتمده</translation>
    </message>
    <message>
        <source>When</source>
        <translation>الوقت</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export…</source>
        <translation>صدّر…</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>مصنف Excel</translation>
    </message>
    <message>
        <source>Excel workbook with macros</source>
        <translation>مصنف Excel بوحدات ماكرو</translation>
    </message>
    <message>
        <source>OpenDocument spreadsheet</source>
        <translation>جدول OpenDocument</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>قيم مفصولة بفواصل</translation>
    </message>
    <message>
        <source>Tab-separated values</source>
        <translation>قيم مفصولة بعلامات جدولة</translation>
    </message>
    <message>
        <source>Text with tabs</source>
        <translation>نص بعلامات جدولة</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>أسطر JSON</translation>
    </message>
    <message>
        <source>Translation memory</source>
        <translation>ذاكرة ترجمة</translation>
    </message>
    <message>
        <source>NEWS shared task</source>
        <translation>صيغة مسابقة NEWS</translation>
    </message>
    <message>
        <source>{file} has been edited since it was exported. Replacing it loses those edits.</source>
        <translation>عُدِّل {file} بعد تصديره، واستبداله يُضيّع تلك التعديلات.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>استبدله</translation>
    </message>
</context>
<context>
    <name>Failures</name>
    <message>
        <source>Something unexpected went wrong ({kind}). The decisions that you have made are saved.

The log, which holds no names, will help to mend it:
{path}</source>
        <translation>حدث خطأ غير متوقع ({kind}). قراراتك التي اتخذتها محفوظة.

يساعد السجل على إصلاحه، وليس فيه أي اسم:
{path}</translation>
    </message>
</context>
<context>
    <name>FilterHeader</name>
    <message>
        <source>Any</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>غير مؤكَّد</translation>
    </message>
    <message>
        <source>Filter by status</source>
        <translation>تصفية بحسب الحالة</translation>
    </message>
    <message>
        <source>Shows the rows that hold this text. Begin with {sign} for the whole cell.</source>
        <translation>يعرض الصفوف التي فيها هذا النص. ابدأ بالعلامة {sign} لمطابقة الخلية كلها.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>تصفية</translation>
    </message>
    <message>
        <source>Filter by {column}</source>
        <translation>تصفية بحسب {column}</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>anyone</source>
        <translation>الجميع</translation>
    </message>
</context>
<context>
    <name>GlossaryBar</name>
    <message>
        <source>Confirm the glossary&apos;s hits</source>
        <translation>تأكيد مطابقات المسرد</translation>
    </message>
    <message>
        <source>Choose a glossary…</source>
        <translation>اختيار مسرد…</translation>
    </message>
    <message>
        <source>Confirmed from the glossary: {count}.</source>
        <translation>أُكِّد من المسرد: {count}.</translation>
    </message>
    <message>
        <source>Left to you, since their bearers say them otherwise: {count}.</source>
        <translation>تُرك لك لأن حامليه ينطقونه نطقًا آخر: {count}.</translation>
    </message>
    <message>
        <source>Confirming the glossary&apos;s hits…</source>
        <translation>جارٍ تأكيد مطابقات المسرد…</translation>
    </message>
    <message>
        <source>Parts that the glossary has for such bearers: {count}</source>
        <translation>أجزاء في المسرد لمثل حامليها: {count}</translation>
    </message>
    <message>
        <source>The glossary is out of reach. Your decisions are saved, and will flow into it later.</source>
        <translation>تعذّر الوصول إلى المسرد. قراراتك محفوظة، وستُضاف إليه لاحقًا.</translation>
    </message>
    <message>
        <source>This project has another house style than your glossary, so it does not use it.</source>
        <translation>دليل أسلوب هذا المشروع غير دليل أسلوب مسردك، فلا يستعمله.</translation>
    </message>
</context>
<context>
    <name>GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>المسرد</translation>
    </message>
    <message>
        <source>Which glossary</source>
        <translation>أي مسرد</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Search in either script</source>
        <translation>ابحث بأي من الكتابتين</translation>
    </message>
    <message>
        <source>Disagreements only</source>
        <translation>الخلافات فقط</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>المداخل</translation>
    </message>
    <message>
        <source>New entry…</source>
        <translation>مدخل جديد…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>تعديل…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Keep only this spelling</source>
        <translation>الإبقاء على هذه التهجئة وحدها</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Add tables, TMX or projects…</source>
        <translation>إضافة جداول أو TMX أو مشاريع…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>صدّر…</translation>
    </message>
    <message>
        <source>Your own glossary, which this project does not use: {path}</source>
        <translation>مسردك، ولا يستعمله هذا المشروع: {path}</translation>
    </message>
    <message>
        <source>This project&apos;s glossary: {path}</source>
        <translation>مسرد هذا المشروع: {path}</translation>
    </message>
    <message>
        <source>Your glossary: {path}</source>
        <translation>مسردك: {path}</translation>
    </message>
    <message>
        <source>The parts that you confirm will appear here. You can also add your office&apos;s own table.</source>
        <translation>ستظهر هنا الأجزاء التي تؤكدها. ويمكنك أيضًا إضافة جدول مكتبك.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>لا نتائج</translation>
    </message>
    <message>
        <source>Names: {count}, of which the first {shown} are listed</source>
        <translation>الأسماء: {count}، يُعرض منها أول {shown}</translation>
    </message>
    <message>
        <source>Names: {count}</source>
        <translation>الأسماء: {count}</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>Add to the glossary</source>
        <translation>إضافة إلى المسرد</translation>
    </message>
    <message>
        <source>{file}: new entries {new}, already known {known}, lines that are no approved pair {unfit}, disagreements {disputes}.</source>
        <translation>{file}: مداخل جديدة {new}، معروفة من قبل {known}، أسطر ليست أزواجًا معتمدة {unfit}، خلافات {disputes}.</translation>
    </message>
    <message>
        <source>Adding to the glossary…</source>
        <translation>جارٍ الإضافة إلى المسرد…</translation>
    </message>
    <message>
        <source>Export the glossary</source>
        <translation>تصدير المسرد</translation>
    </message>
    <message>
        <source>Entries written to {file}: {count}</source>
        <translation>المداخل المكتوبة في {file}: {count}</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>جارٍ التصدير…</translation>
    </message>
</context>
<context>
    <name>GlossaryLink</name>
    <message>
        <source>The glossary spells these otherwise, and keeps both spellings: {names}</source>
        <translation>لهذه الأسماء في المسرد تهجئة أخرى، وهو يحتفظ بالتهجئتين: {names}</translation>
    </message>
</context>
<context>
    <name>GlossaryNotes</name>
    <message>
        <source>Glossary</source>
        <translation>المسرد</translation>
    </message>
    <message>
        <source>Glossary: {entry}</source>
        <translation>المسرد: {entry}</translation>
    </message>
</context>
<context>
    <name>GoldExportDialog</name>
    <message>
        <source>Export gold</source>
        <translation>تصدير البيانات الذهبية</translation>
    </message>
    <message>
        <source>Gold is what a person confirmed: each name with its accepted spellings, who confirmed it and when. No other column of your sheets goes with it.</source>
        <translation>البيانات الذهبية هي ما أكّده إنسان: كل اسم مع تهجئاته المقبولة، ومن أكّده ومتى. ولا يُصدَّر معها أي عمود آخر من جداولك.</translation>
    </message>
    <message>
        <source>Gold: confirmed by a person</source>
        <translation>ذهبية: أكّدها إنسان</translation>
    </message>
    <message>
        <source>Silver: agreed on by systems</source>
        <translation>فضية: اتفقت عليها الأنظمة</translation>
    </message>
    <message>
        <source>Name parts and full names</source>
        <translation>أجزاء الأسماء والأسماء الكاملة</translation>
    </message>
    <message>
        <source>Name parts</source>
        <translation>أجزاء الأسماء</translation>
    </message>
    <message>
        <source>Full names</source>
        <translation>الأسماء الكاملة</translation>
    </message>
    <message>
        <source>Split into train, dev and test files that share no part</source>
        <translation>قسّمها إلى ملفات تدريب وتطوير واختبار لا تشترك في أي جزء</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>الأزواج</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>الوحدة</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>الصيغة</translation>
    </message>
    <message>
        <source>Writing the pairs…</source>
        <translation>جارٍ كتابة الأزواج…</translation>
    </message>
    <message>
        <source>Parts confirmed: {gold} of {total}. Silver parts: {silver}.</source>
        <translation>الأجزاء المؤكَّدة: {gold} من {total}. الأجزاء الفضية: {silver}.</translation>
    </message>
    <message>
        <source>Saved {file}, pairs: {count}</source>
        <translation>حُفظ {file}، الأزواج: {count}</translation>
    </message>
    <message>
        <source>Full names left out, since their parts fall into different files: {count}</source>
        <translation>الأسماء الكاملة المستبعدة لوقوع أجزائها في ملفات مختلفة: {count}</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>When</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>المراجع</translation>
    </message>
    <message>
        <source>What</source>
        <translation>الإجراء</translation>
    </message>
    <message>
        <source>Spelling or note</source>
        <translation>التهجئة أو الملاحظة</translation>
    </message>
    <message>
        <source>Nothing has been decided here yet.</source>
        <translation>لم يُتخذ هنا أي قرار بعد.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import {file}</source>
        <translation>استيراد {file}</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Memory layer</source>
        <translation>طبقة الذاكرة</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>بلا تثبيت</translation>
    </message>
    <message>
        <source>Show what the model heard before any letter was pinned to fit this spelling.</source>
        <translation>اعرض ما سمعه النموذج قبل تثبيت أي حرف ليوافق هذه التهجئة.</translation>
    </message>
    <message>
        <source>All sounds</source>
        <translation>كل الأصوات</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>Show ARPAbet symbols, and each layer of the memory.</source>
        <translation>اعرض رموز ARPAbet وكل طبقة من طبقات الذاكرة.</translation>
    </message>
    <message>
        <source>Clear pins</source>
        <translation>ألغِ التثبيت</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>احفظ…</translation>
    </message>
    <message>
        <source>Alignment: what each letter became</source>
        <translation>المحاذاة: ما صار إليه كل حرف</translation>
    </message>
    <message>
        <source>Doubt: each letter written, and its runners-up</source>
        <translation>الشك: كل حرف مكتوب وأقرب بدائله</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>الخرائط الحرارية</translation>
    </message>
    <message>
        <source>Layer {0}</source>
        <translation>الطبقة {0}</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>Heatmaps are saved as .png, .svg or .csv.</source>
        <translation>تُحفظ الخرائط الحرارية بصيغة png أو svg أو csv.</translation>
    </message>
    <message>
        <source>Memory: the sounds, pinned to fit this spelling</source>
        <translation>الذاكرة: الأصوات مثبّتةً لتوافق هذه التهجئة</translation>
    </message>
    <message>
        <source>Memory: the sounds that the model heard</source>
        <translation>الذاكرة: الأصوات التي سمعها النموذج</translation>
    </message>
    <message>
        <source>Heard as {0}</source>
        <translation>سُمع هكذا {0}</translation>
    </message>
    <message>
        <source>This spelling needs {0}; the model heard {1}</source>
        <translation>تقتضي هذه التهجئة {0}، وسمع النموذج {1}</translation>
    </message>
    <message>
        <source>Click a sound to pin it, and the candidates follow.</source>
        <translation>انقر صوتًا لتثبيته، فتتبعه المقترحات.</translation>
    </message>
    <message>
        <source>{0:.0%} of the attention was on {1} while {2} was written.</source>
        <translation>كان {0:.0%} من الانتباه على «{1}» عند كتابة «{2}».</translation>
    </message>
    <message>
        <source>The spelling ends here with a probability of {0:.1%}.</source>
        <translation>تنتهي التهجئة هنا باحتمال {0:.1%}.</translation>
    </message>
    <message>
        <source>Letter {0} is {1} with a probability of {2:.1%}.</source>
        <translation>الحرف {0} هو «{1}» باحتمال {2:.1%}.</translation>
    </message>
    <message>
        <source>silence</source>
        <translation>لا صوت</translation>
    </message>
    <message>
        <source>{0} as {1}, like {2}: {3:.1%}.</source>
        <translation>الحرف {0} بصوت {1}، مثل {2}: {3:.1%}.</translation>
    </message>
    <message>
        <source>Pinned; click or press Space to release.</source>
        <translation>مثبَّت؛ انقر أو اضغط المسافة لإلغاء التثبيت.</translation>
    </message>
    <message>
        <source>Click or press Space to pin.</source>
        <translation>انقر أو اضغط المسافة للتثبيت.</translation>
    </message>
    <message>
        <source>Save the heatmaps</source>
        <translation>حفظ الخرائط الحرارية</translation>
    </message>
</context>
<context>
    <name>ItemView</name>
    <message>
        <source>Name under review</source>
        <translation>الاسم قيد المراجعة</translation>
    </message>
    <message>
        <source>Check each row (F9)</source>
        <translation>افحص كل صف (F9)</translation>
    </message>
    <message>
        <source>For a part that stands for different names, as Hamid does</source>
        <translation>لجزء يدل على أسماء مختلفة، مثل Hamid</translation>
    </message>
    <message>
        <source>Full names with this part</source>
        <translation>الأسماء الكاملة التي فيها هذا الجزء</translation>
    </message>
    <message>
        <source>Its parts</source>
        <translation>أجزاؤه</translation>
    </message>
    <message>
        <source>Rows: {count}</source>
        <translation>الصفوف: {count}</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>الصف {number}</translation>
    </message>
    <message>
        <source>its own spelling</source>
        <translation>له تهجئة خاصة</translation>
    </message>
    <message>
        <source>Nationalities: {count}</source>
        <translation>الجنسيات: {count}</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>عليه علامة</translation>
    </message>
    <message>
        <source>Which {name} is this person?</source>
        <translation>ما المقصود بالاسم {name} عند هذا الشخص؟</translation>
    </message>
    <message>
        <source>Corrected from {name}</source>
        <translation>صُحِّح من {name}</translation>
    </message>
    <message>
        <source>≠ The glossary has {spellings}</source>
        <translation>≠ في المسرد {spellings}</translation>
    </message>
    <message>
        <source>≠ The glossary&apos;s entries disagree</source>
        <translation>≠ مداخل المسرد مختلفة</translation>
    </message>
    <message>
        <source>This spelling was confirmed for bearers who say the name otherwise.</source>
        <translation>اعتُمدت هذه التهجئة لمن ينطقون الاسم نطقًا آخر.</translation>
    </message>
    <message>
        <source>Different names are written this way. Shift+F5 lists its rows.</source>
        <translation>تُكتب أسماء مختلفة بهذه الصورة. اعرض صفوفه بالضغط على Shift+F5.</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Accept what the editor holds, and go on</source>
        <translation>اقبل ما في المحرر وتابع</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>زر Enter</translation>
    </message>
    <message>
        <source>Accept that candidate, and go on</source>
        <translation>اقبل ذلك المقترح وتابع</translation>
    </message>
    <message>
        <source>Choose a candidate without accepting</source>
        <translation>اختر مقترحًا دون قبوله</translation>
    </message>
    <message>
        <source>Accept as a further spelling</source>
        <translation>اقبل تهجئةً إضافية</translation>
    </message>
    <message>
        <source>Shift+Return</source>
        <translation>زر Enter مع Shift</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>الحروف</translation>
    </message>
    <message>
        <source>Correct it; the candidates complete your typing</source>
        <translation>صحّح، والمقترحات تكمل ما تكتب</translation>
    </message>
    <message>
        <source>The other script</source>
        <translation>الأبجدية الأخرى</translation>
    </message>
    <message>
        <source>Respell the name, for fresh candidates</source>
        <translation>أعد كتابة الاسم لتحصل على مقترحات جديدة</translation>
    </message>
    <message>
        <source>After F2: fatha, kasra, damma, sukun, shadda, no mark</source>
        <translation>بعد F2: فتحة، كسرة، ضمة، سكون، شدة، بلا حركة</translation>
    </message>
    <message>
        <source>Reject every row that may match</source>
        <translation>ارفض كل الصفوف التي قد تطابق</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>في المحرر</translation>
    </message>
    <message>
        <source>Vowels and matches</source>
        <translation>التشكيل والمطابقات</translation>
    </message>
</context>
<context>
    <name>LayoutForm</name>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>عربي (Windows-1256)</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>غربي (Windows-1252)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>التركية (Windows-1254)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>أوروبا الوسطى (Windows-1250)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>البلطيق (Windows-1257)</translation>
    </message>
    <message>
        <source>Western (Mac Roman)</source>
        <translation>الغربية (Mac Roman)</translation>
    </message>
    <message>
        <source>Western (DOS 850)</source>
        <translation>الغربية (DOS 850)</translation>
    </message>
    <message>
        <source>Arabic (ISO 8859-6)</source>
        <translation>العربية (ISO 8859-6)</translation>
    </message>
    <message>
        <source>Arabic (DOS 720)</source>
        <translation>العربية (DOS 720)</translation>
    </message>
    <message>
        <source>None: one name a line</source>
        <translation>بلا فاصل: اسم في كل سطر</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>فاصلة منقوطة</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>علامة جدولة</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>خط عمودي</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>اللاتينية</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>الأسماء</translation>
    </message>
    <message>
        <source>Existing spellings</source>
        <translation>التهجئات الموجودة</translation>
    </message>
    <message>
        <source>A person has approved these: take them as gold</source>
        <translation>اعتمدها إنسان: عُدَّها بيانات ذهبية</translation>
    </message>
    <message>
        <source>Nationality</source>
        <translation>الجنسية</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>الجنس</translation>
    </message>
    <message>
        <source>It helps with names such as Andrea, a man’s in Italy and a woman’s elsewhere.</source>
        <translation>يفيد في أسماء مثل Andrea، وهو اسم رجل في إيطاليا واسم امرأة في غيرها.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>الهوية</translation>
    </message>
    <message>
        <source>These cells tell namesakes apart when a corrected sheet is imported.</source>
        <translation>تميّز هذه الخلايا بين من تتشابه أسماؤهم عند استيراد جدول مصحَّح.</translation>
    </message>
    <message>
        <source>Repair reversed Arabic, as copied from a PDF</source>
        <translation>أصلح العربية المعكوسة، كالمنسوخة من PDF</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>الورقة</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>الفاصل</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>صف العناوين</translation>
    </message>
    <message>
        <source>Spell into</source>
        <translation>النقل إلى</translation>
    </message>
</context>
<context>
    <name>Learner</name>
    <message>
        <source>Cancelled.</source>
        <translation>أُلغي.</translation>
    </message>
    <message>
        <source>Rolled back. Nothing more is learned until you choose Tools ▸ Retrain the model.</source>
        <translation>تم التراجع. لن يتعلّم النموذج شيئًا حتى تختار أدوات ◂ أعد تدريب النموذج.</translation>
    </message>
    <message>
        <source>To take it back: Tools ▸ Retrain the model ▸ Roll back.</source>
        <translation>للتراجع: أدوات ◂ أعد تدريب النموذج ◂ عد إلى السابق.</translation>
    </message>
</context>
<context>
    <name>LetterStrip</name>
    <message>
        <source>Letters and their marks</source>
        <translation>الحروف وحركاتها</translation>
    </message>
</context>
<context>
    <name>ListSource</name>
    <message>
        <source>No list yet</source>
        <translation>لا قائمة بعد</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>افتح…</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>الصق…</translation>
    </message>
    <message>
        <source>This project’s list</source>
        <translation>قائمة هذا المشروع</translation>
    </message>
    <message>
        <source>{title}, rows: {count}</source>
        <translation>{title}، الصفوف: {count}</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>جارٍ قراءة القائمة…</translation>
    </message>
    <message>
        <source>Open a list</source>
        <translation>فتح قائمة</translation>
    </message>
    <message>
        <source>Lists ({patterns})</source>
        <translation>القوائم ({patterns})</translation>
    </message>
</context>
<context>
    <name>ListsDialog</name>
    <message>
        <source>Lists in this project</source>
        <translation>قوائم هذا المشروع</translation>
    </message>
    <message>
        <source>List</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Spelt into</source>
        <translation>منقولة إلى</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>تاريخ الاستيراد</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>القوائم</translation>
    </message>
    <message>
        <source>Names merged from other projects</source>
        <translation>أسماء دُمجت من مشاريع أخرى</translation>
    </message>
    <message>
        <source>Delete the list…</source>
        <translation>احذف القائمة…</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>اللاتينية</translation>
    </message>
    <message>
        <source>{other}, compared with {list}</source>
        <translation>{other}، قورنت بـ {list}</translation>
    </message>
    <message>
        <source>Deleting the list…</source>
        <translation>جارٍ حذف القائمة…</translation>
    </message>
    <message>
        <source>Delete {title}?

Its rows, their own decisions, its joined names and its notes are erased from the project file, and this cannot be undone. Decisions on name parts stay.</source>
        <translation>هل تحذف {title}؟

تُمحى من ملف المشروع صفوفها وقراراتها الخاصة وأسماؤها المضمومة وملاحظاتها، ولا يمكن التراجع عن ذلك. وتبقى القرارات في أجزاء الأسماء.</translation>
    </message>
    <message>
        <source>Delete {title}?

Its rows and the decisions on its matches are erased from the project file, and this cannot be undone.</source>
        <translation>أتحذف {title}؟

تُمحى صفوفها وقرارات مطابقاتها من ملف المشروع، ولا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>The lists that it was compared with are erased too:</source>
        <translation>تُمحى أيضًا القوائم التي قورنت بها:</translation>
    </message>
    <message>
        <source>These backups still hold the list:</source>
        <translation>ما زالت القائمة في هذه النسخ الاحتياطية:</translation>
    </message>
    <message>
        <source>Also erase the glossary&apos;s parts that came from this list alone</source>
        <translation>امحُ من المسرد أيضًا الأجزاء التي جاءت من هذه القائمة وحدها</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>احذف</translation>
    </message>
</context>
<context>
    <name>LookupDialog</name>
    <message>
        <source>Look up a name</source>
        <translation>البحث عن اسم</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>A name, in either script</source>
        <translation>اسم، بأي من الكتابتين</translation>
    </message>
    <message>
        <source>Any country</source>
        <translation>أي بلد</translation>
    </message>
    <message>
        <source>Nationality</source>
        <translation>الجنسية</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>المسرد</translation>
    </message>
    <message>
        <source>Its parts</source>
        <translation>أجزاؤه</translation>
    </message>
    <message>
        <source>Return or a digit copies a candidate. Nothing is stored.</source>
        <translation>ينسخ مفتاح الإدخال أو الرقم مقترحًا. ولا يُحفظ شيء.</translation>
    </message>
    <message>
        <source>Copy (Return)</source>
        <translation>نسخ (Return)</translation>
    </message>
    <message>
        <source>In the glossary</source>
        <translation>في المسرد</translation>
    </message>
    <message>
        <source>The glossary has nothing like it.</source>
        <translation>ليس في المسرد ما يشبهه.</translation>
    </message>
    <message>
        <source>Proposing…</source>
        <translation>جارٍ الاقتراح…</translation>
    </message>
    <message>
        <source>There is nothing to propose.</source>
        <translation>لا شيء يُقترح.</translation>
    </message>
    <message>
        <source>Copied: {spelling}</source>
        <translation>نُسخ: {spelling}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Naqhara</source>
        <translation>نقحرة</translation>
    </message>
    <message>
        <source>{project} – Naqhara</source>
        <translation>{project} – نقحرة</translation>
    </message>
    <message>
        <source>{project}, the share of {reviewer} – Naqhara</source>
        <translation>{project}، حصة {reviewer} – نقحرة</translation>
    </message>
    <message>
        <source>This is the share of {reviewer}. Whose name should its decisions carry?</source>
        <translation>هذه حصة {reviewer}. باسم مَن تُسجَّل قراراتها؟</translation>
    </message>
    <message>
        <source>Who is reviewing?</source>
        <translation>من يراجع؟</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>The row that was looked up</source>
        <translation>الصف المبحوث عنه</translation>
    </message>
    <message>
        <source>Rows that may match</source>
        <translation>الصفوف التي قد تطابقه</translation>
    </message>
    <message>
        <source>Aligned letters</source>
        <translation>محاذاة الحروف</translation>
    </message>
    <message>
        <source>Reject (0)</source>
        <translation>ارفض (0)</translation>
    </message>
    <message>
        <source>In {list}</source>
        <translation>في {list}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>لا مطابق</translation>
    </message>
    <message>
        <source>{score} match</source>
        <translation>مطابق {score}</translation>
    </message>
    <message>
        <source>{score} near</source>
        <translation>قريب {score}</translation>
    </message>
    <message>
        <source>What is found in the other list has changed since this was decided.</source>
        <translation>تغيّرت نتائج القائمة الأخرى منذ اتُّخذ هذا القرار.</translation>
    </message>
    <message>
        <source>Several rows match. Compare their other columns.</source>
        <translation>تطابقه عدة صفوف. قارن أعمدتها الأخرى.</translation>
    </message>
    <message>
        <source>There are only near misses.</source>
        <translation>لا توجد إلا أسماء قريبة.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>م&amp;راجعة</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>ا&amp;نتقال</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>أ&amp;دوات</translation>
    </message>
    <message>
        <source>Te&amp;am</source>
        <translation>ال&amp;فريق</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>Share out the work…</source>
        <translation>وزّع العمل…</translation>
    </message>
    <message>
        <source>Merge other projects…</source>
        <translation>ادمج مشاريع أخرى…</translation>
    </message>
    <message>
        <source>Settle conflicts…</source>
        <translation>احسم التعارضات…</translation>
    </message>
    <message>
        <source>Agreement…</source>
        <translation>الاتفاق…</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>About Naqhara</source>
        <translation>عن نقحرة</translation>
    </message>
    <message>
        <source>Open a list or project…</source>
        <translation>افتح قائمة أو مشروعًا…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>المشاريع الأخيرة</translation>
    </message>
    <message>
        <source>Paste names…</source>
        <translation>الصق أسماء…</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>جرّب العينة</translation>
    </message>
    <message>
        <source>Add a list to this project…</source>
        <translation>أضف قائمة إلى هذا المشروع…</translation>
    </message>
    <message>
        <source>Lists in this project…</source>
        <translation>قوائم هذا المشروع…</translation>
    </message>
    <message>
        <source>House style…</source>
        <translation>دليل الأسلوب…</translation>
    </message>
    <message>
        <source>Export the sheet…</source>
        <translation>صدّر الجدول…</translation>
    </message>
    <message>
        <source>Export gold…</source>
        <translation>صدّر البيانات الذهبية…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>الإعدادات…</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>أغلق المشروع</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Sheet view…</source>
        <translation>عرض الجدول…</translation>
    </message>
    <message>
        <source>Look up a name…</source>
        <translation>البحث عن اسم…</translation>
    </message>
    <message>
        <source>Glossary…</source>
        <translation>المسرد…</translation>
    </message>
    <message>
        <source>Review a page at a time…</source>
        <translation>راجع صفحةً صفحة…</translation>
    </message>
    <message>
        <source>Check all spellings…</source>
        <translation>دقّق كل التهجئات…</translation>
    </message>
    <message>
        <source>Decide variants together…</source>
        <translation>اعتمد صيغ الاسم الواحد معًا…</translation>
    </message>
    <message>
        <source>Accept in bulk…</source>
        <translation>اقبل جماعيًا…</translation>
    </message>
    <message>
        <source>Let systems vote…</source>
        <translation>تصويت الأنظمة…</translation>
    </message>
    <message>
        <source>Retrain the model…</source>
        <translation>أعد تدريب النموذج…</translation>
    </message>
    <message>
        <source>Analyse the model&apos;s errors…</source>
        <translation>حلّل أخطاء النموذج…</translation>
    </message>
    <message>
        <source>Vowelize a list…</source>
        <translation>شكّل قائمة…</translation>
    </message>
    <message>
        <source>Compare two lists…</source>
        <translation>قارن قائمتين…</translation>
    </message>
    <message>
        <source>Mine past translations…</source>
        <translation>استخراج الأسماء من الترجمات السابقة…</translation>
    </message>
    <message>
        <source>The list whose names are looked up</source>
        <translation>القائمة التي يُبحث عن أسمائها</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>لا شيء بعد</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Merge other projects</source>
        <translation>دمج مشاريع أخرى</translation>
    </message>
    <message>
        <source>Bring in every decision</source>
        <translation>أدخل كل القرارات</translation>
    </message>
    <message>
        <source>Take only their gold</source>
        <translation>خذ بياناتها الذهبية فقط</translation>
    </message>
    <message>
        <source>For reviewers&apos; shares, and copies of this project. Where decisions differ, every opinion is kept as a conflict. Merging a file twice changes nothing, and a merge cannot be undone.</source>
        <translation>لحصص المراجعين ونسخ هذا المشروع. إذا اختلفت القرارات حُفظت الآراء كلها في صورة تعارض. دمج الملف مرتين لا يغيّر شيئًا، ولا يمكن التراجع عن الدمج.</translation>
    </message>
    <message>
        <source>For the team&apos;s earlier projects. Their confirmed parts fill those that nobody has confirmed here, and serve later lists too. One undo takes them back.</source>
        <translation>لمشاريع الفريق السابقة. تملأ أجزاؤها المؤكَّدة ما لم يؤكده أحد هنا، وتخدم القوائم اللاحقة أيضًا. ويلغيها تراجع واحد.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>هنا</translation>
    </message>
    <message>
        <source>There</source>
        <translation>هناك</translation>
    </message>
    <message>
        <source>Their reviewer</source>
        <translation>المراجع هناك</translation>
    </message>
    <message>
        <source>Spelt otherwise there</source>
        <translation>كُتبت هناك بتهجئة أخرى</translation>
    </message>
    <message>
        <source>Choose the files…</source>
        <translation>اختر الملفات…</translation>
    </message>
    <message>
        <source>Settle the conflicts…</source>
        <translation>احسم التعارضات…</translation>
    </message>
    <message>
        <source>Naqhara projects (*.naqhara)</source>
        <translation>مشاريع نقحرة (*.naqhara)</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>جارٍ الدمج…</translation>
    </message>
    <message>
        <source>Gold parts taken: {count}</source>
        <translation>الأجزاء الذهبية المأخوذة: {count}</translation>
    </message>
    <message>
        <source>These are spelt otherwise there, and are left as they are here:</source>
        <translation>كُتبت هذه هناك بتهجئة أخرى، وتُركت هنا كما هي:</translation>
    </message>
    <message>
        <source>New decisions: {decisions}. Undos and redos: {reversals}. Conflicts: {conflicts}.</source>
        <translation>القرارات الجديدة: {decisions}. مرات التراجع والإعادة: {reversals}. التعارضات: {conflicts}.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Naqhara</source>
        <translation>نقحرة</translation>
    </message>
</context>
<context>
    <name>MiningDialog</name>
    <message>
        <source>Mine past translations</source>
        <translation>استخراج الأسماء من الترجمات السابقة</translation>
    </message>
    <message>
        <source>Open a memory or table…</source>
        <translation>فتح ذاكرة ترجمة أو جدول…</translation>
    </message>
    <message>
        <source>Open two texts…</source>
        <translation>فتح نصين…</translation>
    </message>
    <message>
        <source>Pairs to show</source>
        <translation>الأزواج المعروضة</translation>
    </message>
    <message>
        <source>Open a translation memory in TMX, a table with both languages, or two texts that match line by line.</source>
        <translation>افتح ذاكرة ترجمة بصيغة TMX، أو جدولًا باللغتين، أو نصين متقابلين سطرًا بسطر.</translation>
    </message>
    <message>
        <source>Mined pairs</source>
        <translation>الأزواج المستخرجة</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>تأكيد</translation>
    </message>
    <message>
        <source>Accept as well</source>
        <translation>قبولها أيضًا</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Return puts the spelling in the glossary. Shift+Return adds it as a further spelling. Down passes over it.</source>
        <translation>مفتاح الإدخال يضع التهجئة في المسرد، ومع Shift يضيفها تهجئةً أخرى مقبولة. السهم السفلي يتخطاها.</translation>
    </message>
    <message>
        <source>No such pairs were found.</source>
        <translation>لم يُعثر على أزواج من هذا النوع.</translation>
    </message>
    <message>
        <source>Looking in the glossary…</source>
        <translation>جارٍ البحث في المسرد…</translation>
    </message>
    <message>
        <source>Finding names…</source>
        <translation>جارٍ البحث عن الأسماء…</translation>
    </message>
    <message>
        <source>Translations ({patterns})</source>
        <translation>الترجمات ({patterns})</translation>
    </message>
    <message>
        <source>Open past translations</source>
        <translation>فتح ترجمات سابقة</translation>
    </message>
    <message>
        <source>Open the Arabic text</source>
        <translation>فتح النص العربي</translation>
    </message>
    <message>
        <source>Open the text in Latin letters</source>
        <translation>فتح النص المكتوب بحروف لاتينية</translation>
    </message>
    <message>
        <source>{file}. Names: {names}. Spelled in several ways: {several}. In the glossary: {known}.</source>
        <translation>{file}. الأسماء: {names}. بأكثر من تهجئة: {several}. في المسرد: {known}.</translation>
    </message>
    <message>
        <source>Also spelled: {spellings}.</source>
        <translation>كُتب أيضًا: {spellings}.</translation>
    </message>
    <message>
        <source>The glossary has {spelling}. Confirming another keeps both, as a dispute.</source>
        <translation>في المسرد {spelling}. تأكيد تهجئة أخرى يُبقي التهجئتين محل خلاف.</translation>
    </message>
    <message>
        <source>Type the spelling in Arabic letters.</source>
        <translation>اكتب الاسم بحروف عربية.</translation>
    </message>
    <message>
        <source>That was the last name.</source>
        <translation>كان هذا آخر اسم.</translation>
    </message>
</context>
<context>
    <name>NarrowingDialog</name>
    <message>
        <source>Decide for some bearers only</source>
        <translation>البتّ لبعض حاملي الاسم فقط</translation>
    </message>
    <message>
        <source>Bearers</source>
        <translation>حاملو الاسم</translation>
    </message>
    <message>
        <source>Choose one, or several with Shift or Ctrl. The others stay in the queue, to be decided next.</source>
        <translation>اختر فئة واحدة، أو عدة فئات بمفتاح Shift أو Ctrl. وتبقى الأخرى في قائمة الانتظار ليُبتّ فيها بعد ذلك.</translation>
    </message>
</context>
<context>
    <name>OpinionBox</name>
    <message>
        <source>Take this ({number})</source>
        <translation>اعتمد هذا ({number})</translation>
    </message>
    <message>
        <source>Also accepts: {spellings}</source>
        <translation>يقبل أيضًا: {spellings}</translation>
    </message>
</context>
<context>
    <name>OpinionsPanel</name>
    <message>
        <source>Lookup table</source>
        <translation>جدول البحث</translation>
    </message>
    <message>
        <source>Joint n-grams</source>
        <translation>المتتاليات المشتركة</translation>
    </message>
    <message>
        <source>Selected n-grams</source>
        <translation>المتتاليات المنتقاة</translation>
    </message>
    <message>
        <source>Phoneme cascade</source>
        <translation>التسلسل الصوتي</translation>
    </message>
    <message>
        <source>System</source>
        <translation>النظام</translation>
    </message>
    <message>
        <source>First</source>
        <translation>الأول</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>الثاني</translation>
    </message>
    <message>
        <source>Second opinions</source>
        <translation>آراء أخرى</translation>
    </message>
    <message>
        <source>Older methods, less accurate than the model and trained on some of the same names. Double-click a spelling to put it in the editor. The first use takes about a minute.</source>
        <translation>طرائق أقدم، أقل دقة من النموذج، ودُرّبت على بعض أسمائه. انقر تهجئة نقرتين لوضعها في المحرر. يستغرق أول استخدام نحو دقيقة.</translation>
    </message>
</context>
<context>
    <name>PageReviewDialog</name>
    <message>
        <source>Review a page at a time</source>
        <translation>المراجعة صفحةً صفحة</translation>
    </message>
    <message>
        <source>Unreviewed parts</source>
        <translation>الأجزاء غير المراجَعة</translation>
    </message>
    <message>
        <source>Full names that need a look</source>
        <translation>الأسماء الكاملة التي تحتاج إلى نظر</translation>
    </message>
    <message>
        <source>Every full name</source>
        <translation>كل الأسماء الكاملة</translation>
    </message>
    <message>
        <source>What to read</source>
        <translation>ما تريد قراءته</translation>
    </message>
    <message>
        <source>Confirm the page (Return)</source>
        <translation>أكّد الصفحة (Enter)</translation>
    </message>
    <message>
        <source>Undo the last page (F8)</source>
        <translation>تراجع عن آخر صفحة (F8)</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>الصفحة {page} من {pages}</translation>
    </message>
    <message>
        <source>Nothing more to read here. Choose what to read next.</source>
        <translation>لم يبق هنا ما يُقرأ. اختر ما تقرؤه بعد ذلك.</translation>
    </message>
</context>
<context>
    <name>PageView</name>
    <message>
        <source>Key</source>
        <translation>الرقم</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>التهجئة</translation>
    </message>
    <message>
        <source>For</source>
        <translation>يشمل</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>الصفحة</translation>
    </message>
    <message>
        <source>Return confirms every line. A line&apos;s digit gives it the next candidate, and typing then corrects it, in either script. 0 leaves the marked line for later.</source>
        <translation>يؤكد Enter كل الأسطر. رقم السطر ينقله إلى المقترح التالي، ثم تصححه الكتابة بأي من الأبجديتين. والرقم 0 يؤجل السطر المحدد.</translation>
    </message>
    <message>
        <source>Ctrl+Return gives its spelling to the other lines of the same part.</source>
        <translation>ويمنح Ctrl+Return تهجئته لبقية أسطر الجزء نفسه.</translation>
    </message>
    <message>
        <source>Ctrl and a candidate&apos;s number give it that candidate.</source>
        <translation>ويعطيه Ctrl مع رقم مقترح ذلك المقترح.</translation>
    </message>
    <message>
        <source>for later</source>
        <translation>مؤجَّل</translation>
    </message>
</context>
<context>
    <name>PairsModel</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>التهجئة</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>العدد</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Persons</source>
        <translation>الأشخاص</translation>
    </message>
    <message>
        <source>Not in the glossary</source>
        <translation>ما ليس في المسرد</translation>
    </message>
    <message>
        <source>Spelled in several ways</source>
        <translation>ما كُتب بأكثر من طريقة</translation>
    </message>
    <message>
        <source>Differing from the glossary</source>
        <translation>ما يخالف المسرد</translation>
    </message>
    <message>
        <source>Less likely to be persons</source>
        <translation>ما يُستبعد أن يكون لأشخاص</translation>
    </message>
    <message>
        <source>Glossary: {spelling}</source>
        <translation>المسرد: {spelling}</translation>
    </message>
    <message>
        <source>In the glossary</source>
        <translation>في المسرد</translation>
    </message>
    <message>
        <source>Inconsistent</source>
        <translation>غير موحّد</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Paste names</source>
        <translation>لصق أسماء</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>الأسماء</translation>
    </message>
    <message>
        <source>One name a line, or cells copied from a spreadsheet. {keys} imports them.</source>
        <translation>اسم في كل سطر، أو خلايا منسوخة من جدول. للاستيراد اضغط {keys}.</translation>
    </message>
    <message>
        <source>Pasted names</source>
        <translation>أسماء ملصقة</translation>
    </message>
</context>
<context>
    <name>PlacesMenu</name>
    <message>
        <source>Move it, or join it to the office&apos;s…</source>
        <translation>نقله، أو ضمه إلى مسرد المكتب…</translation>
    </message>
    <message>
        <source>Use another as my own…</source>
        <translation>اتخاذ مسرد آخر مسردًا لي…</translation>
    </message>
    <message>
        <source>Give this project a client&apos;s glossary…</source>
        <translation>تخصيص مسرد عميل لهذا المشروع…</translation>
    </message>
    <message>
        <source>Use my own for this project, whatever its style</source>
        <translation>استعمال مسردي لهذا المشروع أيًّا كان أسلوبه</translation>
    </message>
    <message>
        <source>Use none for this project</source>
        <translation>بلا مسرد لهذا المشروع</translation>
    </message>
    <message>
        <source>Moving the glossary…</source>
        <translation>جارٍ نقل المسرد…</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>العميل</translation>
    </message>
    <message>
        <source>Choose a glossary, or name a new one</source>
        <translation>اختر مسردًا، أو سمِّ مسردًا جديدًا</translation>
    </message>
    <message>
        <source>Glossaries</source>
        <translation>المسارد</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>The first rows</source>
        <translation>الصفوف الأولى</translation>
    </message>
    <message>
        <source>Pages read</source>
        <translation>الصفحات المقروءة</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استورد</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>Reading page {number} of {count}…</source>
        <translation>تجري قراءة الصفحة {number} من {count}…</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the names: {cause}. Choose them, in speaking order.</source>
        <translation>ليس واضحًا أي الأعمدة تحوي الأسماء: {cause}. اخترها بترتيب نطقها.</translation>
    </message>
    <message>
        <source>The file is in an uncommon encoding. Check that its names read correctly.</source>
        <translation>الملف بترميز غير شائع. تحقق من سلامة قراءة أسمائه.</translation>
    </message>
    <message>
        <source>The Arabic looked reversed, and is shown repaired. Check that it reads correctly.</source>
        <translation>بدت العربية معكوسة، وهي معروضة بعد إصلاحها. تحقق من صحة قراءتها.</translation>
    </message>
    <message>
        <source>The list starts with {name}.</source>
        <translation>تبدأ القائمة بالاسم {name}.</translation>
    </message>
    <message>
        <source>Not used: {columns}.</source>
        <translation>لم يُستخدم: {columns}.</translation>
    </message>
    <message>
        <source>Rows: {count}.</source>
        <translation>الصفوف: {count}.</translation>
    </message>
</context>
<context>
    <name>PreviewModel</name>
    <message>
        <source>identity</source>
        <translation>الهوية</translation>
    </message>
    <message>
        <source>nationality</source>
        <translation>الجنسية</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>الجنس</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>معتمد</translation>
    </message>
    <message>
        <source>names</source>
        <translation>الأسماء</translation>
    </message>
    <message>
        <source>This may be misread.</source>
        <translation>ربما أُسيئت قراءة هذا.</translation>
    </message>
</context>
<context>
    <name>ProjectOpener</name>
    <message>
        <source>Open a list or project</source>
        <translation>فتح قائمة أو مشروع</translation>
    </message>
    <message>
        <source>Add a list</source>
        <translation>إضافة قائمة</translation>
    </message>
    <message>
        <source>Add {file} to this project? Its decisions will apply to the new names.</source>
        <translation>أتريد إضافة {file} إلى هذا المشروع؟ ستسري قراراته على الأسماء الجديدة.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>أضفه</translation>
    </message>
    <message>
        <source>Open it separately</source>
        <translation>افتحه منفصلًا</translation>
    </message>
    <message>
        <source>Pasted names {time}</source>
        <translation>أسماء ملصقة {time}</translation>
    </message>
    <message>
        <source>Who is reviewing?</source>
        <translation>من يراجع؟</translation>
    </message>
    <message>
        <source>Your name is kept with each of your decisions.
You can change it in the settings.</source>
        <translation>يُحفظ اسمك مع كل قرار تتخذه.
ويمكنك تغييره في الإعدادات.</translation>
    </message>
    <message>
        <source>{file} is a glossary. Use it as your own, for every project that names no other?</source>
        <translation>{file} مسرد. أتتخذه مسردًا لك في كل مشروع لا يحدد غيره؟</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>استعماله</translation>
    </message>
    <message>
        <source>A list of Arabic names</source>
        <translation>قائمة أسماء عربية</translation>
    </message>
    <message>
        <source>Importing the list…</source>
        <translation>جارٍ استيراد القائمة…</translation>
    </message>
    <message>
        <source>This sheet looks like a new version of {list}, but lacks {dropped} of its {rows} rows. Replace that list? Undo brings it back.</source>
        <translation>يبدو هذا الجدول نسخة جديدة من {list}، لكن ينقصه {dropped} من صفوفها البالغة {rows}. هل تستبدل تلك القائمة؟ التراجع يعيدها.</translation>
    </message>
    <message>
        <source>Replace the list</source>
        <translation>استبدل القائمة</translation>
    </message>
    <message>
        <source>Keep both lists</source>
        <translation>احتفظ بالقائمتين</translation>
    </message>
    <message>
        <source>Rows imported: {rows}. Your work is saved as you go, in {path}</source>
        <translation>الصفوف المستوردة: {rows}. يُحفظ عملك أولًا بأول في {path}</translation>
    </message>
    <message>
        <source>Spellings that were changed in the sheet and in this project too, and are now conflicts: {count}</source>
        <translation>تهجئات غُيّرت في الجدول وفي هذا المشروع معًا، فصارت تعارضات: {count}</translation>
    </message>
    <message>
        <source>This sheet has taken the place of its earlier version, and the decisions are kept.

Rows found again: {matched}
Rows no longer there: {dropped}
Doubtful matches, to be checked: {doubtful}</source>
        <translation>حلّ هذا الجدول محل نسخته السابقة، والقرارات محفوظة.

صفوف وُجدت من جديد: {matched}
صفوف لم تعد موجودة: {dropped}
مطابقات مشكوك فيها تحتاج إلى فحص: {doubtful}</translation>
    </message>
    <message>
        <source>Lists and projects</source>
        <translation>القوائم والمشاريع</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>القوائم</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
</context>
<context>
    <name>ProposalProcess</name>
    <message>
        <source>The background proposals were stopped. Resume starts them again.</source>
        <translation>توقف الاقتراح في الخلفية. اضغط «استئناف» ليبدأ من جديد.</translation>
    </message>
</context>
<context>
    <name>Proposing</name>
    <message>
        <source>Proposing spellings…</source>
        <translation>جارٍ اقتراح التهجئات…</translation>
    </message>
</context>
<context>
    <name>QueryModel</name>
    <message>
        <source>Where</source>
        <translation>الموضع</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>التهجئة</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>التصحيح</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>الملاحظة</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>الصف {row}</translation>
    </message>
    <message>
        <source>Part, rows: {count}</source>
        <translation>جزء، صفوفه: {count}</translation>
    </message>
</context>
<context>
    <name>QuestionReview</name>
    <message>
        <source>Go on with those that wait</source>
        <translation>تابع ما ينتظر المراجعة</translation>
    </message>
    <message>
        <source>Check those that need a look</source>
        <translation>راجع ما يحتاج إلى نظر</translation>
    </message>
    <message>
        <source>Return to what you skipped</source>
        <translation>عد إلى ما تخطيته</translation>
    </message>
    <message>
        <source>Nothing more to decide here</source>
        <translation>لم يبق هنا ما يُحسم</translation>
    </message>
    <message>
        <source>The review is finished</source>
        <translation>اكتملت المراجعة</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>لا نتائج</translation>
    </message>
    <message>
        <source>List everything again</source>
        <translation>اعرض الكل من جديد</translation>
    </message>
    <message>
        <source>No name has a match, or a near miss</source>
        <translation>ليس لأي اسم مطابق ولا اسم قريب</translation>
    </message>
    <message>
        <source>Vowelizing…</source>
        <translation>جارٍ التشكيل…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>جارٍ المقارنة…</translation>
    </message>
    <message>
        <source>Decided: {done} of {total}</source>
        <translation>المحسوم: {done} من {total}</translation>
    </message>
    <message>
        <source>Of those in doubt: {done} of {total}</source>
        <translation>من المشكوك فيه: {done} من {total}</translation>
    </message>
</context>
<context>
    <name>QuestionView</name>
    <message>
        <source>Name under review</source>
        <translation>الاسم قيد المراجعة</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>الصف {number}</translation>
    </message>
    <message>
        <source>Rows: {count}</source>
        <translation>الصفوف: {count}</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>عليه علامة</translation>
    </message>
</context>
<context>
    <name>QueueFilters</name>
    <message>
        <source>List</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Search in either script (F3)</source>
        <translation>ابحث بأي من الأبجديتين (F3)</translation>
    </message>
    <message>
        <source>Status or flag</source>
        <translation>الحالة أو العلامة</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>كل الحالات</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>عليه علامة</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>متخطّى</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>مشكوك فيه</translation>
    </message>
    <message>
        <source>Several matches</source>
        <translation>عدة مطابقات</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>ملتبس</translation>
    </message>
    <message>
        <source>Duplicate rows</source>
        <translation>صفوف مكررة</translation>
    </message>
    <message>
        <source>Doubtful matches</source>
        <translation>مطابقات مشكوك فيها</translation>
    </message>
    <message>
        <source>Doubtful readings</source>
        <translation>قراءات مشكوك فيها</translation>
    </message>
    <message>
        <source>Any flag or warning</source>
        <translation>أي علامة أو تنبيه</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>The other list</source>
        <translation>القائمة الأخرى</translation>
    </message>
    <message>
        <source>By impact</source>
        <translation>حسب الأثر</translation>
    </message>
    <message>
        <source>File order</source>
        <translation>ترتيب الملف</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>أبجديًا</translation>
    </message>
    <message>
        <source>Source of the spelling</source>
        <translation>مصدر التهجئة</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>كل المصادر</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>الثقة</translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>أي ثقة</translation>
    </message>
    <message>
        <source>Under 50%</source>
        <translation>أقل من 50%</translation>
    </message>
    <message>
        <source>50% to 90%</source>
        <translation>من 50% إلى 90%</translation>
    </message>
    <message>
        <source>Over 90%</source>
        <translation>أكثر من 90%</translation>
    </message>
    <message>
        <source>All lists into Arabic</source>
        <translation>كل القوائم المنقولة إلى العربية</translation>
    </message>
    <message>
        <source>All lists into Latin</source>
        <translation>كل القوائم المنقولة إلى اللاتينية</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>What the queue lists</source>
        <translation>ما تعرضه قائمة الانتظار</translation>
    </message>
    <message>
        <source>Name parts</source>
        <translation>أجزاء الأسماء</translation>
    </message>
    <message>
        <source>Full names</source>
        <translation>الأسماء الكاملة</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>التشكيل</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>المطابقات</translation>
    </message>
    <message>
        <source>List everything again</source>
        <translation>اعرض الكل من جديد</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Nothing to list</source>
        <translation>لا شيء يُعرض</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>قائمة الانتظار</translation>
    </message>
</context>
<context>
    <name>ReadingsPanel</name>
    <message>
        <source>Every sound reading</source>
        <translation>كل قراءة سليمة</translation>
    </message>
    <message>
        <source>All everyday spellings</source>
        <translation>كل التهجئات الشائعة</translation>
    </message>
    <message>
        <source>Use this spelling</source>
        <translation>استخدم هذه التهجئة</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>هذا المشروع</translation>
    </message>
    <message>
        <source>Attested</source>
        <translation>موثّق</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>النموذج</translation>
    </message>
</context>
<context>
    <name>ReadingsView</name>
    <message>
        <source>Reading</source>
        <translation>القراءة</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>الوزن</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>الاحتمال</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>القراءات</translation>
    </message>
    <message>
        <source>System</source>
        <translation>النظام</translation>
    </message>
    <message>
        <source>In Latin letters</source>
        <translation>بالحروف اللاتينية</translation>
    </message>
    <message>
        <source>Latin spellings</source>
        <translation>التهجئات اللاتينية</translation>
    </message>
    <message>
        <source>The first reading is reliable.</source>
        <translation>القراءة الأولى موثوقة.</translation>
    </message>
    <message>
        <source>The first reading is doubtful. Please check it.</source>
        <translation>القراءة الأولى مشكوك فيها. يُرجى فحصها.</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>مدرج في الجدول</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>مشبع بحروف المد</translation>
    </message>
    <message>
        <source>no pattern</source>
        <translation>بلا وزن</translation>
    </message>
    <message>
        <source>Buckwalter</source>
        <translation>باكوالتر</translation>
    </message>
</context>
<context>
    <name>RegroupDialog</name>
    <message>
        <source>Join or split parts</source>
        <translation>ضم الأجزاء أو فصلها</translation>
    </message>
    <message>
        <source>Joins and splits</source>
        <translation>خيارات الضم والفصل</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>The change holds for every row with these parts, and can be undone.</source>
        <translation>يسري التغيير على كل صف فيه هذه الأجزاء، ويمكن التراجع عنه.</translation>
    </message>
    <message>
        <source>Or split it anywhere, by typing + between the pieces:</source>
        <translation>أو افصله حيث شئت بكتابة + بين القطع:</translation>
    </message>
    <message>
        <source>Join as {name}</source>
        <translation>ضمّ في {name}</translation>
    </message>
    <message>
        <source>Split into {pieces}</source>
        <translation>افصل إلى {pieces}</translation>
    </message>
</context>
<context>
    <name>RetrainDialog</name>
    <message>
        <source>Retrain the model</source>
        <translation>إعادة تدريب النموذج</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Learn by itself as I correct</source>
        <translation>التعلّم تلقائيًا أثناء التصحيح</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>أعد التدريب</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>عد إلى السابق</translation>
    </message>
    <message>
        <source>The shipped model is in use.</source>
        <translation>النموذج الأصلي هو المستخدم.</translation>
    </message>
    <message>
        <source>The model retrained on {0} is in use.</source>
        <translation>النموذج المستخدم هو الذي أُعيد تدريبه في {0}.</translation>
    </message>
    <message>
        <source>Your decisions never change.</source>
        <translation>قراراتكم لا تتغير أبدًا.</translation>
    </message>
    <message>
        <source>Learning. You can go on reviewing.</source>
        <translation>جارٍ التعلم. يمكنك متابعة المراجعة.</translation>
    </message>
    <message>
        <source>The new model is better, and is now in use. Undecided parts are proposed again.</source>
        <translation>النموذج الجديد أفضل، وهو المستخدم الآن. تُجدَّد مقترحات الأجزاء التي لم يُبتّ فيها.</translation>
    </message>
    <message>
        <source>The new model is no better on your held-out gold, so it was not adopted.</source>
        <translation>النموذج الجديد ليس أفضل على بياناتك الذهبية المحجوزة للاختبار، فلم يُعتمد.</translation>
    </message>
    <message>
        <source>Rolled back. Undecided parts are proposed again.</source>
        <translation>عاد النموذج السابق. تُجدَّد مقترحات الأجزاء التي لم يُبتّ فيها.</translation>
    </message>
</context>
<context>
    <name>ReviewActions</name>
    <message>
        <source>Accept and go on</source>
        <translation>اقبل وتابع</translation>
    </message>
    <message>
        <source>Accept as a further spelling</source>
        <translation>اقبل تهجئةً إضافية</translation>
    </message>
    <message>
        <source>Accept for all the part&apos;s bearers</source>
        <translation>اقبل لجميع حاملي الجزء</translation>
    </message>
    <message>
        <source>Decide for some bearers only…</source>
        <translation>البتّ لبعض حاملي الاسم فقط…</translation>
    </message>
    <message>
        <source>Read the part in another language</source>
        <translation>قراءة الجزء بلغة أخرى</translation>
    </message>
    <message>
        <source>Choose without accepting</source>
        <translation>اختر دون قبول</translation>
    </message>
    <message>
        <source>Candidate {number}</source>
        <translation>المقترح {number}</translation>
    </message>
    <message>
        <source>Edit the chosen candidate</source>
        <translation>حرّر المقترح المختار</translation>
    </message>
    <message>
        <source>Apply the suggested fix</source>
        <translation>طبّق التصحيح المقترح</translation>
    </message>
    <message>
        <source>Return to the editor, or start it afresh</source>
        <translation>عد إلى المحرر، أو ابدأه من جديد</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Flag with a note…</source>
        <translation>ضع علامة مع ملاحظة…</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>أزل العلامة</translation>
    </message>
    <message>
        <source>Check each row of this part</source>
        <translation>افحص كل صف فيه هذا الجزء</translation>
    </message>
    <message>
        <source>Join or split parts…</source>
        <translation>ضمّ الأجزاء أو افصلها…</translation>
    </message>
    <message>
        <source>Withdraw the decision</source>
        <translation>اسحب القرار</translation>
    </message>
    <message>
        <source>Correct the row&apos;s name…</source>
        <translation>تصحيح اسم الصف…</translation>
    </message>
    <message>
        <source>Approve the name as it was read</source>
        <translation>اعتماد الاسم كما قُرئ</translation>
    </message>
    <message>
        <source>Confirm the glossary&apos;s hits</source>
        <translation>تأكيد مطابقات المسرد</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Flag…</source>
        <translation>علامة…</translation>
    </message>
    <message>
        <source>Back to the last one</source>
        <translation>عد إلى آخر ما راجعت</translation>
    </message>
    <message>
        <source>Previous in the queue</source>
        <translation>السابق في قائمة الانتظار</translation>
    </message>
    <message>
        <source>Next in the queue</source>
        <translation>التالي في قائمة الانتظار</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>التصفية</translation>
    </message>
    <message>
        <source>Switch between parts and full names</source>
        <translation>بدّل بين الأجزاء والأسماء الكاملة</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>التشكيل</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>المطابقات</translation>
    </message>
    <message>
        <source>Rows of this part, parts of this row, and back</source>
        <translation>صفوف هذا الجزء، أو أجزاء هذا الصف، ثم العودة</translation>
    </message>
    <message>
        <source>List everything again</source>
        <translation>اعرض الكل من جديد</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>الخرائط الحرارية</translation>
    </message>
    <message>
        <source>Next side panel</source>
        <translation>اللوحة الجانبية التالية</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>وضع علامة</translation>
    </message>
    <message>
        <source>A note for whoever looks at it next:</source>
        <translation>ملاحظة لمن يراجعه بعدك:</translation>
    </message>
    <message>
        <source>The name as it should be. The sheet&apos;s own cell stays as it is.</source>
        <translation>الاسم كما ينبغي أن يكون. وتبقى خلية الجدول كما هي.</translation>
    </message>
    <message>
        <source>Correct the name</source>
        <translation>تصحيح الاسم</translation>
    </message>
    <message>
        <source>That is done for one row. Shift+F5 lists this part&apos;s rows.</source>
        <translation>هذا يكون لصف واحد. ويعرض Shift+F5 صفوف هذا الجزء.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <translation>لا شيء لإعادته.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <translation>لا شيء للتراجع عنه.</translation>
    </message>
    <message>
        <source>Redone: {step} ({what})</source>
        <translation>أُعيد: {step} ({what})</translation>
    </message>
    <message>
        <source>Undone: {step} ({what})</source>
        <translation>أُلغي: {step} ({what})</translation>
    </message>
    <message>
        <source>This project has no list of Arabic names.</source>
        <translation>ليس في هذا المشروع قائمة أسماء عربية.</translation>
    </message>
    <message>
        <source>There are no matches yet. Choose Tools → Compare two lists.</source>
        <translation>لا مطابقات بعد. اختر أدوات ← قارن قائمتين.</translation>
    </message>
    <message>
        <source>Rows with {name}</source>
        <translation>الصفوف التي فيها {name}</translation>
    </message>
    <message>
        <source>Parts of {name}</source>
        <translation>أجزاء {name}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Parts decided: {done} of {total}</source>
        <translation>الأجزاء المحسومة: {done} من {total}</translation>
    </message>
    <message>
        <source>Rows finished: {done} of {total}</source>
        <translation>الصفوف المكتملة: {done} من {total}</translation>
    </message>
    <message>
        <source>Add a list of names, or drop one on this window.</source>
        <translation>أضف قائمة أسماء، أو أفلتها على هذه النافذة.</translation>
    </message>
    <message>
        <source>This project has no list</source>
        <translation>لا قائمة في هذا المشروع</translation>
    </message>
    <message>
        <source>Add a list…</source>
        <translation>أضف قائمة…</translation>
    </message>
    <message>
        <source>Go on with the other parts</source>
        <translation>تابع بقية الأجزاء</translation>
    </message>
    <message>
        <source>Settle the conflicts…</source>
        <translation>احسم التعارضات…</translation>
    </message>
    <message>
        <source>Check the rows that need a look</source>
        <translation>افحص الصفوف التي تحتاج إلى نظر</translation>
    </message>
    <message>
        <source>Return to what you skipped</source>
        <translation>عد إلى ما تخطيته</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>لا نتائج</translation>
    </message>
    <message>
        <source>List everything again</source>
        <translation>اعرض الكل من جديد</translation>
    </message>
    <message>
        <source>Nothing more to decide here</source>
        <translation>لم يبق هنا ما يُحسم</translation>
    </message>
    <message>
        <source>The list is finished</source>
        <translation>اكتملت القائمة</translation>
    </message>
    <message>
        <source>Export the sheet…</source>
        <translation>صدّر الجدول…</translation>
    </message>
</context>
<context>
    <name>SentencesView</name>
    <message>
        <source>Sentences</source>
        <translation>الجمل</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>السطر {number}</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>No project is open.</source>
        <translation>لا مشروع مفتوح.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>A GPU where there is one</source>
        <translation>معالج الرسوميات إن وُجد</translation>
    </message>
    <message>
        <source>The processor</source>
        <translation>المعالج المركزي</translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation>معالج رسوميات NVIDIA</translation>
    </message>
    <message>
        <source>Apple GPU</source>
        <translation>معالج رسوميات Apple</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>The Arabic interface was written by a language model.</source>
        <translation>كتب الواجهةَ العربية نموذجٌ لغوي.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Font for names</source>
        <translation>خط الأسماء</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Run the model on</source>
        <translation>تشغيل النموذج على</translation>
    </message>
    <message>
        <source>Folder for pasted lists</source>
        <translation>مجلد القوائم الملصقة</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Sheet view</source>
        <translation>عرض الجدول</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>List</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Sorting and filtering</source>
        <translation>الفرز والتصفية</translation>
    </message>
    <message>
        <source>Approve the reading (F6)</source>
        <translation>اعتمد القراءة (F6)</translation>
    </message>
    <message>
        <source>Confirm (Return)</source>
        <translation>أكّد (Enter)</translation>
    </message>
    <message>
        <source>Edit the spelling (F2)</source>
        <translation>عدّل التهجئة (F2)</translation>
    </message>
    <message>
        <source>Correct the name (F4)</source>
        <translation>صحّح الاسم (F4)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Refresh (F5)</source>
        <translation>حدّث (F5)</translation>
    </message>
    <message>
        <source>Rows shown: {shown} of {total}. Names not yet confirmed: {open}.</source>
        <translation>الصفوف المعروضة: {shown} من {total}. الأسماء التي لم تؤكَّد بعد: {open}.</translation>
    </message>
    <message>
        <source>This project holds no list.</source>
        <translation>لا قائمة في هذا المشروع.</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>جارٍ قراءة القائمة…</translation>
    </message>
    <message>
        <source>No row passes the filters.</source>
        <translation>لا صف يطابق التصفية.</translation>
    </message>
    <message>
        <source>The list has {name}</source>
        <translation>في القائمة {name}</translation>
    </message>
    <message>
        <source>It is not confirmed while it or one of its parts has a flag</source>
        <translation>لا يُعدّ مؤكَّدًا ما دامت عليه أو على أحد أجزائه علامة</translation>
    </message>
    <message>
        <source>Left as they are, since they have not been on the screen: {count}.</source>
        <translation>صفوف تُركت على حالها لأنها لم تظهر على الشاشة: {count}.</translation>
    </message>
    <message>
        <source>Left as they are, since they are in conflict or have no spelling: {count}.</source>
        <translation>صفوف تُركت على حالها لأن فيها تعارضًا أو لا تهجئة لها: {count}.</translation>
    </message>
    <message>
        <source>Undone: {step}, {name}</source>
        <translation>تم التراجع: {step}، {name}</translation>
    </message>
    <message>
        <source>Redone: {step}, {name}</source>
        <translation>تمت الإعادة: {step}، {name}</translation>
    </message>
</context>
<context>
    <name>SheetExportDialog</name>
    <message>
        <source>Export the sheet</source>
        <translation>تصدير الجدول</translation>
    </message>
    <message>
        <source>You get a copy of the list with the spelling, its review status and the reviewer. A name in several columns is also spelt column by column. The original file is never changed.</source>
        <translation>تحصل على نسخة من القائمة فيها التهجئة وحالة مراجعتها والمراجع. والاسم الموزّع على أعمدة يُكتب أيضًا عمودًا عمودًا. ولا يُغيَّر الملف الأصلي أبدًا.</translation>
    </message>
    <message>
        <source>You get a copy of the list with the vowelized name and its romanization, each with its status. The original file is never changed.</source>
        <translation>تحصل على نسخة من القائمة فيها الاسم مشكولًا ورومنته، ومع كل منهما حالته. لا يتغير الملف الأصلي أبدًا.</translation>
    </message>
    <message>
        <source>You get a copy of the list with the ID and name of each row&apos;s match, and its status. The original file is never changed.</source>
        <translation>تحصل على نسخة من القائمة فيها معرّف مطابق كل صف واسمه وحالته. لا يتغير الملف الأصلي أبدًا.</translation>
    </message>
    <message>
        <source>Buckwalter</source>
        <translation>باكوالتر</translation>
    </message>
    <message>
        <source>Where an unreviewed row has no match, give the nearest</source>
        <translation>اذكر أقرب اسم للصف غير المراجَع الذي لا مطابق له</translation>
    </message>
    <message>
        <source>Give unreviewed rows their first candidate</source>
        <translation>أعطِ الصفوف غير المراجَعة مقترحها الأول</translation>
    </message>
    <message>
        <source>Add every note, and what was odd about each name</source>
        <translation>أضف كل الملاحظات، وما لفت النظر في كل اسم</translation>
    </message>
    <message>
        <source>List</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>With</source>
        <translation>مع</translation>
    </message>
    <message>
        <source>Romanization</source>
        <translation>الرومنة</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>الصيغة</translation>
    </message>
    <message>
        <source>{list} reviewed</source>
        <translation>{list} بعد المراجعة</translation>
    </message>
    <message>
        <source>{list} vowelized</source>
        <translation>{list} مشكولة</translation>
    </message>
    <message>
        <source>{list} matched</source>
        <translation>{list} مع المطابقات</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation>حُفظ {file}</translation>
    </message>
    <message>
        <source>Writing the sheet…</source>
        <translation>جارٍ كتابة الجدول…</translation>
    </message>
    <message>
        <source>This project holds no list.</source>
        <translation>لا قائمة في هذا المشروع.</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>التهجئات</translation>
    </message>
    <message>
        <source>Vowels and romanization</source>
        <translation>التشكيل والرومنة</translation>
    </message>
    <message>
        <source>Matches in {list}</source>
        <translation>المطابقات في {list}</translation>
    </message>
    <message>
        <source>Confirmed rows: {count}</source>
        <translation>الصفوف المؤكَّدة: {count}</translation>
    </message>
    <message>
        <source>Reliable, but not confirmed: {count}</source>
        <translation>موثوق ولم يؤكَّد: {count}</translation>
    </message>
    <message>
        <source>Set aside, with a word in doubt: {count}</source>
        <translation>مؤجل لكلمة مشكوك فيها: {count}</translation>
    </message>
    <message>
        <source>Rejected as corrupt: {count}</source>
        <translation>مرفوض لتلفه: {count}</translation>
    </message>
    <message>
        <source>Accepted in bulk: {count}</source>
        <translation>المقبولة جماعيًا: {count}</translation>
    </message>
    <message>
        <source>Silver: {count}</source>
        <translation>الفضية: {count}</translation>
    </message>
    <message>
        <source>In need of a look: {count}</source>
        <translation>التي تحتاج إلى نظر: {count}</translation>
    </message>
    <message>
        <source>In conflict: {count}</source>
        <translation>المتعارضة: {count}</translation>
    </message>
    <message>
        <source>Unreviewed, and marked so: {count}</source>
        <translation>غير المراجَعة، وقد أُشير إلى ذلك: {count}</translation>
    </message>
    <message>
        <source>Not a name: {count}</source>
        <translation>ما ليس اسمًا: {count}</translation>
    </message>
    <message>
        <source>This format holds the values without their formatting.</source>
        <translation>تحفظ هذه الصيغة القيم دون تنسيقها.</translation>
    </message>
</context>
<context>
    <name>SheetModel</name>
    <message>
        <source>Row</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>التهجئة</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>المراجع</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
</context>
<context>
    <name>SidePanels</name>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Side panels</source>
        <translation>اللوحات الجانبية</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>الخرائط الحرارية</translation>
    </message>
    <message>
        <source>Second opinions</source>
        <translation>آراء أخرى</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>القراءات</translation>
    </message>
</context>
<context>
    <name>SpellingEditor</name>
    <message>
        <source>Spelling</source>
        <translation>التهجئة</translation>
    </message>
</context>
<context>
    <name>SpellingHints</name>
    <message>
        <source>Fix (F4)</source>
        <translation>صحّح (F4)</translation>
    </message>
    <message>
        <source>This looks reversed, as text copied from a PDF often is.</source>
        <translation>تبدو معكوسة، كما يحدث كثيرًا في النص المنسوخ من PDF.</translation>
    </message>
    <message>
        <source>Also accepted: {spellings}. Return takes the preferred one.</source>
        <translation>مقبول أيضًا: {spellings}. يعتمد Enter التهجئة المفضلة.</translation>
    </message>
    <message>
        <source>Return accepts what you have typed. 1 to 5 take a completion.</source>
        <translation>يقبل Enter ما كتبته، والأرقام من 1 إلى 5 تختار تكملة.</translation>
    </message>
    <message>
        <source>Return accepts. 1 to 5 take a candidate. Type in either script to correct.</source>
        <translation>اضغط Enter للقبول، أو رقمًا من 1 إلى 5 لأخذ مقترح. وللتصحيح اكتب بأي من الأبجديتين.</translation>
    </message>
    <message>
        <source>The candidates now follow your respelling. Take one with 1 to 5.</source>
        <translation>المقترحات تتبع الآن ما كتبته. خذ أحدها برقم من 1 إلى 5.</translation>
    </message>
    <message>
        <source>Press Return again to accept it as it is.</source>
        <translation>اضغط Enter مرة أخرى لقبولها كما هي.</translation>
    </message>
</context>
<context>
    <name>SpellingPicker</name>
    <message>
        <source>This has letters of another script.</source>
        <translation>فيها حروف من أبجدية أخرى.</translation>
    </message>
    <message>
        <source>This looks unfinished, and 1 to 5 take a completion.</source>
        <translation>تبدو ناقصة، والأرقام من 1 إلى 5 تختار تكملة.</translation>
    </message>
    <message>
        <source>No candidate begins like this. Return accepts what you have typed.</source>
        <translation>لا مقترح يبدأ هكذا. يقبل Enter ما كتبته.</translation>
    </message>
    <message>
        <source>Proposing…</source>
        <translation>جارٍ الاقتراح…</translation>
    </message>
    <message>
        <source>There is nothing to propose. Type a spelling, or skip it.</source>
        <translation>لا شيء يمكن اقتراحه. اكتب تهجئة أو تخطَّ.</translation>
    </message>
</context>
<context>
    <name>SplitDialog</name>
    <message>
        <source>Share out the work</source>
        <translation>توزيع العمل</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>المراجعون</translation>
    </message>
    <message>
        <source>One name a line</source>
        <translation>اسم في كل سطر</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>النسبة المشتركة</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>المجلد</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختر…</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>المراجع</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>الأجزاء</translation>
    </message>
    <message>
        <source>Keys expected</source>
        <translation>الضغطات المتوقعة</translation>
    </message>
    <message>
        <source>File</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>الحصص</translation>
    </message>
    <message>
        <source>Each reviewer gets a project file with an equal share of the effort, the house style, the model and a few example names for each part. The sheet&apos;s other columns stay here.</source>
        <translation>يحصل كل مراجع على ملف مشروع فيه حصة متساوية من الجهد، ودليل الأسلوب، والنموذج، وبضعة أسماء أمثلةً لكل جزء. وتبقى أعمدة الجدول الأخرى هنا.</translation>
    </message>
    <message>
        <source>Write the files</source>
        <translation>اكتب الملفات</translation>
    </message>
    <message>
        <source>of the parts go to everyone, unmarked, to measure agreement</source>
        <translation>من الأجزاء تُعطى للجميع، دون تمييز، لقياس الاتفاق</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>بحسب اللغة</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>أي مراجع</translation>
    </message>
    <message>
        <source>Writing the shares…</source>
        <translation>جارٍ كتابة الحصص…</translation>
    </message>
    <message>
        <source>The files are in {folder}. Give each reviewer theirs, and merge them into this project when they come back. Parts that everyone has: {count}.</source>
        <translation>الملفات في {folder}. أعطِ كل مراجع ملفه، وادمجها في هذا المشروع حين تعود. الأجزاء المشتركة بين الجميع: {count}.</translation>
    </message>
</context>
<context>
    <name>StateLabels</name>
    <message>
        <source>Unreviewed</source>
        <translation>غير مراجَع</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>مؤكَّد</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>يحتاج إلى نظر</translation>
    </message>
    <message>
        <source>In conflict</source>
        <translation>فيه تعارض</translation>
    </message>
    <message>
        <source>Bulk-accepted</source>
        <translation>مقبول جماعيًا</translation>
    </message>
    <message>
        <source>Voted (silver)</source>
        <translation>بالتصويت (فضي)</translation>
    </message>
    <message>
        <source>Not a name</source>
        <translation>ليس اسمًا</translation>
    </message>
    <message>
        <source>this project</source>
        <translation>هذا المشروع</translation>
    </message>
    <message>
        <source>glossary</source>
        <translation>المسرد</translation>
    </message>
    <message>
        <source>attested</source>
        <translation>موثّق</translation>
    </message>
    <message>
        <source>model</source>
        <translation>النموذج</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>قاعدة</translation>
    </message>
    <message>
        <source>The name is empty</source>
        <translation>الاسم فارغ</translation>
    </message>
    <message>
        <source>It has no letters</source>
        <translation>لا حروف فيه</translation>
    </message>
    <message>
        <source>It has letters of another script</source>
        <translation>فيه حروف من أبجدية أخرى</translation>
    </message>
    <message>
        <source>It is already in the wanted script</source>
        <translation>مكتوب بالأبجدية المطلوبة أصلًا</translation>
    </message>
    <message>
        <source>The surname was moved to the end</source>
        <translation>نُقل اسم العائلة إلى آخره</translation>
    </message>
    <message>
        <source>It was read in passport order</source>
        <translation>قُرئ بترتيب جواز السفر</translation>
    </message>
    <message>
        <source>A placeholder was left out</source>
        <translation>أُسقط رمز يقوم مقام اسم ناقص</translation>
    </message>
    <message>
        <source>A degree was left out</source>
        <translation>أُسقطت درجة علمية</translation>
    </message>
    <message>
        <source>It has a title</source>
        <translation>فيه لقب</translation>
    </message>
    <message>
        <source>Digits or symbols were left out</source>
        <translation>أُسقطت أرقام أو رموز</translation>
    </message>
    <message>
        <source>It is too long to propose</source>
        <translation>أطول من أن يُقترح له</translation>
    </message>
    <message>
        <source>It is written in both scripts</source>
        <translation>مكتوب بالحروف العربية واللاتينية معًا</translation>
    </message>
    <message>
        <source>Another name of the person was left out</source>
        <translation>حُذف اسم آخر للشخص</translation>
    </message>
    <message>
        <source>It may be more than one person</source>
        <translation>قد يكون أكثر من شخص واحد</translation>
    </message>
    <message>
        <source>A word may be a name, or a title, degree or placeholder</source>
        <translation>قد تكون إحدى الكلمات اسمًا أو لقبًا أو درجة علمية أو قيمة بديلة</translation>
    </message>
    <message>
        <source>An earlier version of Naqhara read other words in it</source>
        <translation>قرأ فيه إصدار سابق من نقحرة كلمات أخرى</translation>
    </message>
    <message>
        <source>The name may be misread</source>
        <translation>قد يكون الاسم مقروءًا خطأً</translation>
    </message>
    <message>
        <source>It repeats another row</source>
        <translation>يكرر صفًا آخر</translation>
    </message>
    <message>
        <source>It may not be the same person as in the earlier sheet</source>
        <translation>قد لا يكون الشخص نفسه الذي في الجدول السابق</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>قرار</translation>
    </message>
    <message>
        <source>Vowels decided</source>
        <translation>قرار تشكيل</translation>
    </message>
    <message>
        <source>Match decided</source>
        <translation>قرار مطابقة</translation>
    </message>
    <message>
        <source>Decision withdrawn</source>
        <translation>سحب القرار</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>وضع علامة</translation>
    </message>
    <message>
        <source>Flag removed</source>
        <translation>إزالة العلامة</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Bulk acceptance</source>
        <translation>قبول جماعي</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>تصويت</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استورد</translation>
    </message>
    <message>
        <source>Imported spellings</source>
        <translation>تهجئات مستوردة</translation>
    </message>
    <message>
        <source>Confirmed from the glossary</source>
        <translation>اعتماد من المسرد</translation>
    </message>
    <message>
        <source>Name read as</source>
        <translation>قُرئ الاسم هكذا</translation>
    </message>
    <message>
        <source>Name corrected</source>
        <translation>صُحِّح الاسم</translation>
    </message>
    <message>
        <source>Reading approved</source>
        <translation>اعتُمدت القراءة</translation>
    </message>
    <message>
        <source>Conflict settled</source>
        <translation>حسم تعارض</translation>
    </message>
    <message>
        <source>Parts joined</source>
        <translation>ضم أجزاء</translation>
    </message>
    <message>
        <source>Part split</source>
        <translation>فصل جزء</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Proposals made</source>
        <translation>المقترحات المنجزة</translation>
    </message>
    <message>
        <source>F1 lists the keys</source>
        <translation>اضغط F1 لعرض المفاتيح</translation>
    </message>
    <message>
        <source>Proposing only what you look at</source>
        <translation>يُقترح لما تنظر إليه فقط</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Proposing: {done} of {total}</source>
        <translation>جارٍ الاقتراح: {done} من {total}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
</context>
<context>
    <name>StyleDialog</name>
    <message>
        <source>House style</source>
        <translation>دليل الأسلوب</translation>
    </message>
    <message>
        <source>Levant, most news desks</source>
        <translation>الشام ومعظم غرف الأخبار</translation>
    </message>
    <message>
        <source>Egypt, common in the Gulf</source>
        <translation>مصر، وشائع في الخليج</translation>
    </message>
    <message>
        <source>Tunisia, Algeria</source>
        <translation>تونس والجزائر</translation>
    </message>
    <message>
        <source>Iraq</source>
        <translation>العراق</translation>
    </message>
    <message>
        <source>Hard g</source>
        <translation>الجيم القاهرية (g)</translation>
    </message>
    <message>
        <source>p, v and ch</source>
        <translation>الأصوات p وv وch</translation>
    </message>
    <message>
        <source>Abd compounds</source>
        <translation>الأسماء المعبَّدة</translation>
    </message>
    <message>
        <source>Initial hamza</source>
        <translation>همزة أول الاسم</translation>
    </message>
    <message>
        <source>Latin spellings</source>
        <translation>التهجئات اللاتينية</translation>
    </message>
    <message>
        <source>English (Sharif)</source>
        <translation>إنجليزية (Sharif)</translation>
    </message>
    <message>
        <source>French (Cherif)</source>
        <translation>فرنسية (Cherif)</translation>
    </message>
    <message>
        <source>Spanish (Jalid)</source>
        <translation>إسبانية (Jalid)</translation>
    </message>
    <message>
        <source>The article in Latin</source>
        <translation>أداة التعريف باللاتينية</translation>
    </message>
    <message>
        <source>As each country writes it</source>
        <translation>كما يكتبها كل بلد</translation>
    </message>
    <message>
        <source>Latin in the exported sheet</source>
        <translation>اللاتينية في الجدول المصدَّر</translation>
    </message>
    <message>
        <source>As in a passport: SALEM AL KETBI</source>
        <translation>كما في جواز السفر: SALEM AL KETBI</translation>
    </message>
    <message>
        <source>Undecided parts are proposed again. No decision is changed unasked.</source>
        <translation>تُقترح الأجزاء غير المبتوت فيها من جديد. ولا يتغير أي قرار إلا بطلبك.</translation>
    </message>
    <message>
        <source>Write it so in the confirmed parts too</source>
        <translation>اكتبها هكذا في الأجزاء المؤكَّدة أيضًا</translation>
    </message>
    <message>
        <source>Restyling the spellings…</source>
        <translation>يجري تعديل التهجئات…</translation>
    </message>
</context>
<context>
    <name>VariantsDialog</name>
    <message>
        <source>Decide variants together</source>
        <translation>اعتماد صيغ الاسم الواحد معًا</translation>
    </message>
    <message>
        <source>Finding variants…</source>
        <translation>جارٍ البحث عن الصيغ…</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>التهجئة</translation>
    </message>
    <message>
        <source>Open rows</source>
        <translation>الصفوف الباقية</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>الصيغ</translation>
    </message>
    <message>
        <source>Groups of variants</source>
        <translation>مجموعات الصيغ</translation>
    </message>
    <message>
        <source>Parts that take this spelling</source>
        <translation>الأجزاء التي تأخذ هذه التهجئة</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>المقترحات</translation>
    </message>
    <message>
        <source>Confirm for the ticked parts</source>
        <translation>أكّد للأجزاء المحددة</translation>
    </message>
    <message>
        <source>Groups: {count}. Untick any part that is another name. Each confirmation is one step to undo.</source>
        <translation>المجموعات: {count}. ألغِ تحديد أي جزء هو اسم آخر. كل تأكيد يلغيه تراجع واحد.</translation>
    </message>
    <message>
        <source>No undecided part has a variant.</source>
        <translation>لا صيغ أخرى لأي جزء غير محسوم.</translation>
    </message>
    <message>
        <source>{part} (rows: {count})</source>
        <translation>{part} (الصفوف: {count})</translation>
    </message>
    <message>
        <source>{part} (rows: {count}), already {spelling}</source>
        <translation>{part} (الصفوف: {count})، اعتُمد له {spelling}</translation>
    </message>
    <message>
        <source>{part} (rows: {count}), may be more than one name</source>
        <translation>{part} (الصفوف: {count})، قد يكون أكثر من اسم</translation>
    </message>
</context>
<context>
    <name>VoteDialog</name>
    <message>
        <source>Let systems vote</source>
        <translation>تصويت الأنظمة</translation>
    </message>
    <message>
        <source>List</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Columns that vote</source>
        <translation>الأعمدة المصوِّتة</translation>
    </message>
    <message>
        <source>Let the baselines share Naqhara&apos;s vote</source>
        <translation>أشرك الطرائق الأقدم في صوت نقحرة</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>افرز الأصوات</translation>
    </message>
    <message>
        <source>Mark as silver</source>
        <translation>عُدَّها فضية</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>الأصوات</translation>
    </message>
    <message>
        <source>Each column of spellings from another tool has one vote, and Naqhara has one. A part on which at least two agree becomes silver, and the rest stay in the queue. Silver is never exported as gold.</source>
        <translation>لكل عمود تهجئات من أداة أخرى صوت واحد، ولنقحرة صوت. الجزء الذي يتفق عليه اثنان على الأقل يصير فضيًا، ويبقى الباقي في قائمة الانتظار. ولا يُصدَّر الفضي على أنه ذهبي أبدًا.</translation>
    </message>
    <message>
        <source>Reading the columns…</source>
        <translation>جارٍ قراءة الأعمدة…</translation>
    </message>
    <message>
        <source>This list has no spellings from another tool. Put them in its sheet and add it again.</source>
        <translation>ليس في هذه القائمة تهجئات من أداة أخرى. ضعها في جدولها ثم أضفه من جديد.</translation>
    </message>
    <message>
        <source>Counting the votes…</source>
        <translation>جارٍ فرز الأصوات…</translation>
    </message>
    <message>
        <source>to review</source>
        <translation>للمراجعة</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>الجزء</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Naqhara</source>
        <translation>نقحرة</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>فضي</translation>
    </message>
    <message>
        <source>Parts agreed on: {agreed}. Against Naqhara, shown first: {outvoted}. Left to review: {left}.</source>
        <translation>الأجزاء المتفق عليها: {agreed}. المخالفة لنقحرة، وتُعرض أولًا: {outvoted}. الباقية للمراجعة: {left}.</translation>
    </message>
    <message>
        <source>Parts marked silver: {count}</source>
        <translation>الأجزاء التي صارت فضية: {count}</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>جارٍ التسجيل…</translation>
    </message>
</context>
<context>
    <name>VowelView</name>
    <message>
        <source>Type a Latin spelling to hear the vowels from it. F2 sets the marks letter by letter.</source>
        <translation>اكتب تهجئة لاتينية لتُستنتج منها الحركات. بمفتاح F2 تضع الحركات حرفًا حرفًا.</translation>
    </message>
    <message>
        <source>Full names with this part</source>
        <translation>الأسماء الكاملة التي فيها هذا الجزء</translation>
    </message>
    <message>
        <source>Full names</source>
        <translation>الأسماء الكاملة</translation>
    </message>
    <message>
        <source>This cannot be vowelized.</source>
        <translation>لا يمكن تشكيل هذا.</translation>
    </message>
    <message>
        <source>Fatha</source>
        <translation>فتحة</translation>
    </message>
    <message>
        <source>Kasra</source>
        <translation>كسرة</translation>
    </message>
    <message>
        <source>Damma</source>
        <translation>ضمة</translation>
    </message>
    <message>
        <source>Sukun</source>
        <translation>سكون</translation>
    </message>
    <message>
        <source>Shadda</source>
        <translation>شدة</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>بلا حركة</translation>
    </message>
    <message>
        <source>Buckwalter</source>
        <translation>باكوالتر</translation>
    </message>
    <message>
        <source>That spelling does not fit these letters.</source>
        <translation>هذه التهجئة لا توافق هذه الحروف.</translation>
    </message>
    <message>
        <source>For bearers from: {countries}</source>
        <translation>لحاملي الاسم من: {countries}</translation>
    </message>
    <message>
        <source>Other bearers are asked about separately. Ctrl+Return decides for them all.</source>
        <translation>يُسأل عن بقية حاملي الاسم على حدة. يحسم Ctrl+Return لهم جميعًا.</translation>
    </message>
    <message>
        <source>Heard from {spelling}</source>
        <translation>مستنتج من {spelling}</translation>
    </message>
    <message>
        <source>Reliable</source>
        <translation>موثوق</translation>
    </message>
    <message>
        <source>Correct the row&apos;s name under Full names.</source>
        <translation>صحّح اسم الصف في «الأسماء الكاملة».</translation>
    </message>
    <message>
        <source>Its parts do not settle: {words}</source>
        <translation>لا تحسم أجزاؤه: {words}</translation>
    </message>
    <message>
        <source>In doubt: {words}</source>
        <translation>مشكوك فيه: {words}</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Open a list or project…</source>
        <translation>افتح قائمة أو مشروعًا…</translation>
    </message>
    <message>
        <source>Paste names…</source>
        <translation>الصق أسماء…</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>جرّب العينة</translation>
    </message>
    <message>
        <source>Look up a name…</source>
        <translation>البحث عن اسم…</translation>
    </message>
    <message>
        <source>Glossary…</source>
        <translation>المسرد…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>المشاريع الأخيرة</translation>
    </message>
    <message>
        <source>Naqhara</source>
        <translation>نقحرة</translation>
    </message>
    <message>
        <source>Spell a list of names in Arabic or Latin letters, a part at a time.</source>
        <translation>انقل قائمة أسماء إلى الحروف العربية أو اللاتينية، جزءًا جزءًا.</translation>
    </message>
    <message>
        <source>Or drop a file here. Nothing leaves this computer.</source>
        <translation>أو أفلت ملفًا هنا. لا شيء يغادر هذا الحاسوب.</translation>
    </message>
</context>
<context>
    <name>_CandidateDelegate</name>
    <message>
        <source>✓ also</source>
        <translation>✓ أيضًا</translation>
    </message>
</context>
<context>
    <name>_ProgressDialog</name>
    <message>
        <source>Naqhara</source>
        <translation>نقحرة</translation>
    </message>
</context>
</TS>
