"""Sheets as offices, parliaments and monitors publish them. The people are made up."""
# ruff: noqa: E501

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.layout import Choices, Layout
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import RowResult, Status
from naqhara.engine.formats.write.sheets import write_sheet
from naqhara.engine.tables.lists import paste_list, read_list

# Each sheet is its rows with a bar between them, then an arrow and the names.
READ = """
الاسم,source|طارق عودة,Ministry of Health|هدى ناصر,public submission → طارق عودة|هدى ناصر
الاسم,source|طارق عودة,Ali Hassan|هدى ناصر,Omar Khalid → طارق عودة|هدى ناصر
الاسم,Camp name|طارق عودة,Zaatari|هدى ناصر,Azraq → طارق عودة|هدى ناصر
الاسم,Shelter name|طارق عودة,Zaatari|هدى ناصر,Azraq → طارق عودة|هدى ناصر
id,name,en_name,age,dob,sex,source|1,طارق عودة,Tarek Odeh,30,1994-01-02,m,h|2,هدى ناصر,Huda Nasser,9,2015-03-04,f,c → Tarek Odeh|Huda Nasser
id,name,age,sex,source|1,طارق عودة,30,m,h|2,هدى ناصر,9,f,c → طارق عودة|هدى ناصر
source,target|Tarek Odeh,طارق عودة|Huda Nasser,هدى ناصر → Tarek Odeh|Huda Nasser
Member,Hall name|Tarek Odeh,Northern Annexe|Huda Nasser,Eastern Pavilion → Tarek Odeh|Huda Nasser
Constituency name,Member name,Party|Holborn,Tarek Odeh,Labour|Bath,Huda Nasser,Green → Tarek Odeh|Huda Nasser
source,victim,place|Ministry of Health,Tarek Odeh,Rafah|Civil Defence,Huda Nasser,Gaza → Tarek Odeh|Huda Nasser
الاسم,الحالة,الجنس,المحافظة,المنطقة,تاريخ الوفاة,سبب الوفاة|طارق عودة,مدني,ذكر - بالغ,حلب,الباب,2013-01-02,قصف → طارق عودة
النسب,الاسم|العلوي,نبيل|بناني,سلمى → نبيل العلوي|سلمى بناني
الاسم العائلي,الاسم الشخصي,الدائرة|العلوي,نبيل,فاس → نبيل العلوي
اللقب,الإسم,تاريخ الميلاد|بن علي,نبيل,1990-01-02 → نبيل بن علي
الاسم واللقب,الكتلة|نبيل الساسي,الديمقراطية → نبيل الساسي
الاسم و النسب,الفريق|نبيل العلوي,الاشتراكي → نبيل العلوي
اللقب,الاسم|الدكتور,نبيل العلوي|السيدة,سلمى بناني → نبيل العلوي|سلمى بناني
الاسم,الكنية|طارق عودة,أبو علي|هدى ناصر,أم سامي → طارق عودة|هدى ناصر
الاسم,الكنية,اسم الأب,اسم الأم|طارق,الخطيب,أحمد,هدى → طارق أحمد الخطيب
الاسم,اسم الأب,الشهرة|طارق,أحمد,خوري → طارق أحمد خوري
الاسم,اسم الشهرة|طارق عودة,ميدو → طارق عودة
الاسم الأول,اسم الأب,اسم الجد,اسم العائلة|طارق,عبد الله,سالم,عودة → طارق عبد الله سالم عودة
الاسم,الأب,الجد,العائلة|طارق,أحمد,سالم,عودة → طارق أحمد سالم عودة
الاسم,اسم الوالد,اسم الوالدة,العائلة|طارق,أحمد,هدى,عودة → طارق أحمد عودة
الاسم الأول,الاسم الثاني,الاسم الثالث,الاسم الرابع,اللقب|طارق,أحمد,سالم,علي,الجبوري → طارق أحمد سالم علي الجبوري
الاسم الثلاثي,القبيلة|سالم بن راشد بن علي,الهنائي → سالم بن راشد بن علي الهنائي
م,الاسم الرباعي,اسم الأم الثلاثي,رقم الهوية|1,طارق أحمد سالم عودة,هدى علي ناصر,4001 → طارق أحمد سالم عودة
الاسم والرتبة,الوحدة|الرائد طارق عودة,الأولى → الرائد طارق عودة
Nombre,Primer apellido,Segundo apellido|José Luis,García,Núñez|Ana,Ruiz, → José Luis García Núñez|Ana Ruiz
Apellido materno,Apellido paterno,Nombre(s)|Núñez,García,Ana → Ana García Núñez
APELLIDO1,APELLIDO2,NOMBRE,DNI|GARCIA,RUIZ,ANA,12X → ANA GARCIA RUIZ
Primer nombre,Segundo nombre,Primer apellido,Segundo apellido|Ana,María,García,Ruiz → Ana María García Ruiz
1er Apellido,2º Apellido,Nombre|García,Ruiz,Ana → Ana García Ruiz
Paterno,Materno,Nombres|García,Ruiz,Ana → Ana García Ruiz
Apellidos y nombres,Cargo|García Ruiz Ana,Chofer → García Ruiz Ana
Nombre del paciente,Nombre del padre,Edad|Ana García,Luis García,9 → Ana García
Nombre del becario,Importe|Ana García,900 → Ana García
Civilité;Nom;Prénom;Groupe|Mme;Lefèvre;Chloé;RE|M.;Martin;Luc;LR → Chloé Lefèvre|Luc Martin
Nom de famille;Prénoms;Nombre d'enfants|Martin;Luc Jean;2 → Luc Jean Martin
Nom de naissance;Prénom;Date de naissance|Martin;Chloé;1990-01-02 → Chloé Martin
Nom;Nom de jeune fille;Prénom;Prénom du père|Martin;Roux;Chloé;Luc → Chloé Martin
Prénom;Nom d'usage|Chloé;Martin → Chloé Martin
Nom et prénom;Service|Martin Luc;Achats → Martin Luc
Nom;Post-nom;Prénom|Kabila;Mwamba;Joseph → Joseph Kabila Mwamba
Nom de l'élu;Prénom de l'élu;Code sexe|Martin;Luc;M → Luc Martin
Nom / Surname;Prénom / First name|Martin;Luc → Luc Martin
Personalnummer;Name;Vorname;Geburtsname|7;Müller;Jörg; → Jörg Müller
Anrede;Titel;Vorname;Namenszusatz;Nachname|Frau;Dr.;Ute;von;Bülow|Herr;;Jörg;;Weiß → Ute von Bülow|Jörg Weiß
Familienname;Vornamen;Fraktion|Müller;Jörg;SPD → Jörg Müller
Vor- und Nachname;Abteilung|Jörg Müller;Einkauf → Jörg Müller
Nome;Sobrenome;Nome da mãe|João;Silva;Ana Silva → João Silva
Primeiro nome;Nome do meio;Último nome|João;Pedro;Silva → João Pedro Silva
Nome próprio;Apelido|João;Silva → João Silva
Nome Parlamentar;Partido;UF;Nome Civil|Joca;PT;SP;João Pedro Silva → João Pedro Silva
Sıra No;Adı;Soyadı;Baba Adı;Ana Adı|1;Ayşe;Şahin;Ali;Elif → Ayşe Şahin
SOYİSİM;İSİM|ŞAHİN;AYŞE → AYŞE ŞAHİN
Adı Soyadı;İli;Partisi|Ayşe Şahin;Van;X → Ayşe Şahin
Öğrenci Adı;Öğrenci Soyadı|Ayşe;Şahin → Ayşe Şahin
Cognome,Nome|Rossi,Luca → Luca Rossi
1st Name,2nd Name,3rd Name,Family Name|Tarek,Ali,Omar,Odeh → Tarek Ali Omar Odeh
First Name,Second Name,Third Name,Fourth Name,Tribe|Salem,Ali,Omar,Said,Al Hinai → Salem Ali Omar Said Al Hinai
Family Name,Fourth Name,Third Name,Second Name,First Name|Odeh,Said,Omar,Ali,Tarek → Tarek Ali Omar Said Odeh
First,Second,Third,Family|Tarek,Ali,Omar,Odeh → Tarek Ali Omar Odeh
DATAID,FIRST_NAME,SECOND_NAME,THIRD_NAME,FOURTH_NAME,ALIAS_NAME,NAME_ORIGINAL_SCRIPT|1,TAREK,ALI,ODEH,,Abu Ali,طارق علي عودة → TAREK ALI ODEH
Name 6,Name 1,Name 2,Name 3,Name 4,Name 5,Title,Alias Type|ODEH,Tarek,Ali,,,,Dr,AKA|ABU ZAID,Abdul Rahman,,,,,,Primary name → Tarek Ali ODEH|Abdul Rahman ABU ZAID
NameAlias_LastName;NameAlias_FirstName;NameAlias_WholeName|Odeh;Tarek;Tarek Odeh|;;Abu Ali → Tarek Odeh|Abu Ali
id,schema,name,aliases,countries|Q1,Person,Tarek Odeh,Abu Ali,jo → Tarek Odeh
Name,Other names|Tarek Odeh,Abu Ali Al Shami → Tarek Odeh
id,name,sort_name,group,area,gender|a1,Tarek Odeh,"Odeh, Tarek",Green,Amman,male → Tarek Odeh
last_name,first_name,middle_name,suffix,nickname,full_name|Carter,John,Lee,Jr.,Jack,John Lee Carter Jr. → John Lee Carter Jr.
Surname,Other Names|Okafor,Chidi Emeka → Chidi Emeka Okafor
Surname,First Name,Other Names|Okafor,Chidi,Emeka → Chidi Emeka Okafor
Sur Name,Given Name|Okafor,Chidi → Chidi Okafor
Surname,Initials,Prefix|Berg,J.P.,van der|Smit,A., → J.P. van der Berg|A. Smit
First name,Initials,Prefix,Last name|Jan,J.P.,van der,Berg → Jan van der Berg
Achternaam;Tussenvoegsel;Voornaam|Berg;van der;Jan → Jan van der Berg
Name,Initials|Ravi,K.|Suresh,M. → K. Ravi|M. Suresh
Prefix,First Name,MI,Last Name,Suffix|Dr.,John,L,Carter,Jr.|Ms,Ann,,Lee, → Dr. John L Carter Jr.|Ms Ann Lee
Last,First,M.I.|Carter,John,L. → John L. Carter
Surname,Name,Patronymic|Petrov,Ivan,Sergeyevich → Ivan Sergeyevich Petrov
Name,Suffix|John Carter,Jr. → John Carter Jr.
Last Name,First Name,M.I.,Ext.|Santos,Juan,D.,Jr.|Reyes,Maria,L., → Juan D. Santos Jr.|Maria L. Reyes
Last Name,First Name,Ext.|Santos,Juan,4417|Reyes,Maria,x4420 → Juan Santos|Maria Reyes
First Name,Last Name,Father Name|Ravi,Kumar,Mohan Lal Kumar|Anita,Sharma,Ram Prasad Sharma → Ravi Kumar|Anita Sharma
First Name,Last Name,Father's Name|Ravi,Kumar,Mohan Lal → Ravi Kumar
Name,Father Name,CNIC|Imran Khan,Akbar Khan,3520 → Imran Khan
Name,Father's Name,Grandfather's Name|Abebe,Bekele,Tadesse → Abebe Bekele Tadesse
First Name,Last Name,Preferred Name,Manager First Name,Witness Last Name|John,Carter,Jack,Ann,Lee → John Carter
Employee First Name,Employee Last Name,Reports To,Job|John,Carter,Ann Lee,Driver → John Carter
Full name,First name,Last name|CARTER John,John,Carter → John Carter
First & Last Name,Team|John Carter,Sales → John Carter
First name (Arabic),Last name (Arabic),First name,Last name|طارق,عودة,Tarek,Odeh → Tarek Odeh
Last Name / اسم العائلة,First Name / الاسم الأول|Odeh,Tarek → Tarek Odeh
First name,Last name|Tarek,Odeh|هدى,ناصر|Ali,عمر → Tarek Odeh|هدى ناصر|Ali عمر
First name,Last name|Иван,Петров → Иван Петров
No,Name,,,Nationality,Date of birth|,First,Middle,Last,,|1,Tarek,Ali,Odeh,Jordan,1990-01-02 → Tarek Ali Odeh
1,Tarek Odeh,Public Relations|2,Huda Nasser,Human Resources → Tarek Odeh|Huda Nasser
Mitarbeiter|Jörg Müller → Jörg Müller
Adı Soyadı|Ayşe Şahin → Ayşe Şahin
Nombre;Ap. Paterno;Ap. Materno|Ana;García;Ruiz → Ana García Ruiz
Nombre;Ape1;Ape2|Ana;García;Ruiz → Ana García Ruiz
Nom usuel;Prénom usuel|Roux;Chloé → Chloé Roux
NM_CANDIDATO;NM_URNA_CANDIDATO;SG_PARTIDO|JOAO SILVA;JOCA;PT|ANA MARIA SOUZA;ANA DO POVO;PL → JOAO SILVA|ANA MARIA SOUZA
Reference,Name of Individual or Entity,Name Type|1,Tarek Odeh,Primary Name → Tarek Odeh
First Name,Middle Name,Family Name,Full Name|Ali,Omar,Hassan,Ali Hassan → Ali Omar Hassan
First Name,Last Name,Name Extension,Extension|Juan,Cruz,Jr.,204 → Juan Cruz Jr.
Contact name,Company name|Tarek Odeh,Acme → Tarek Odeh
Teacher,Subject|Tarek Odeh,Maths|Huda Nasser,Physics → Tarek Odeh|Huda Nasser
Teacher first name,Teacher last name,Subject|Tarek,Odeh,Maths → Tarek Odeh
Name,First seen,Last promotion,Family size|Tarek Odeh,yesterday,none,4 → Tarek Odeh
Name,Relation,Job,Unit|Ali Omar,Father,Branch manager,Sales department|Ana Ward,Other,Driver,Depot → Ali Omar|Ana Ward
Ana Ward,Sales Manager|Anne Baba,Team Lead → Ana Ward|Anne Baba
Deputy,Bloc|Tarek Odeh,Reform|Huda Nasser,Progress → Tarek Odeh|Huda Nasser
ID,Name,Pay,Height|,,$,(cm)|1,Tarek Odeh,5,180 → Tarek Odeh
Name|Moustapha Name|Ali Hassan → Moustapha Name|Ali Hassan
Name,Team|Moustapha Name,Blue|Ali Hassan,Red → Moustapha Name|Ali Hassan
Name,Base|Tarek Odeh,Paris|Huda Nasser,London → Tarek Odeh|Huda Nasser
No,Name,Salary|1,Tarek Odeh,5|,Total,5 → Tarek Odeh|
Name|Soma Sen|Grand Total|Total employees: 1|Source: the registry → Soma Sen|||
الاسم,الراتب|طارق عودة,5|المجموع,5|الإجمالي العام,5 → طارق عودة||
Vorname;Name|Jörg;Müller|Gesamt;1 → Jörg Müller|
"""

ASKED = """
Name,Name|Tarek Odeh,Huda Nasser → more than one of its columns (A, B)
No,Name,No,Name|1,Tarek Odeh,3,Huda Nasser|2,Ali Omar,4,Sara Said → more than one of its columns (B, D)
م,الاسم,م,الاسم|1,طارق عودة,3,هدى ناصر → more than one of its columns (B, D)
Name,Name2|Tarek Odeh,Huda Nasser → more than one of its columns (Name, Name2)
Bride name,Groom name|Huda Nasser,Tarek Odeh → more than one of its columns (Bride name, Groom name)
First name,Last name,First name,Last name|Tarek,Odeh,Huda,Nasser → more than one of its columns
First Name,Last Name,Father Name|Ravi,Kumar,Mohan → column “Father Name” may hold part
Name,F/Name|Ahmad,Karim → column “F/Name” may hold part
First name,Last name,Tribe|John,Kamau,Kikuyu → column “Tribe” may hold part
Name,Other Names|Okafor,Chidi → column “Other Names” may hold part
Nome completo;Apelido|João Pedro Silva;Joca → column “Apelido” may hold part
First name,Nazwisko|Jan,Kowalski|Anna,Nowak → column “Nazwisko” may hold part
Name,Efternamn|Lars Erik,Andersson|Anna Maria,Johansson → column “Efternamn” may hold part
First name,Otchestvo,Last name|Ivan,Petrovich,Petrov|Oleg,Ivanovich,Sokolov → column “Otchestvo” may hold part
الاسم,البيت|طارق,الحربي|هدى,الخطيب → column “البيت” may hold part
First name,Known as|Chloé,Martin → column “Known as” may hold part
Name,Family|Tarek Odeh,Yes|Ali Omar,No → column “Family” may hold part
اسم الزوج,اسم الزوجة|طارق عودة,هدى ناصر → more than one of its columns
Nombre,Apellido,Segundo ap. (si tiene)|Ana,García,Ruiz|Luis,Pérez,Soto → column “Segundo ap. (si tiene)” may hold part
Name,Owned by|Acme Trading LLC,Tarek Odeh|Gulf Logistics FZE,Huda Nasser → more than one of its columns
Tarek Odeh;Huda Nasser;7|Ali Omar;Sara Said;8 → more than one of its columns (A, B)
"""


def cases(table):
    return [line.split(" → ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("sheet", "names"), cases(READ))
def test_the_whole_name_is_read_in_speaking_order_and_again_once_the_sheet_has_been_out(listed, tmp_path, sheet, names):
    first = listed(sheet.replace("|", "\n"))
    assert first.names() == names.split("|")
    spelling = "سالم" if first.layout.direction is Direction.TO_ARABIC else "Salem"
    write_sheet(first, [RowResult(row.number, spelling, Status.UNREVIEWED) for row in first.rows()], tmp_path / "o.csv")
    assert [row[:4] for row in read_list(tmp_path / "o.csv").rows()] == [row[:4] for row in first.rows()]


@pytest.mark.parametrize(("sheet", "cause"), cases(ASKED))
def test_a_column_that_may_hold_part_of_the_name_is_asked_about(listed, sheet, cause):
    with pytest.raises(NaqharaError) as raised:
        listed(sheet.replace("|", "\n"))
    assert cause in str(raised.value)


def test_a_piece_that_is_empty_in_the_first_rows_is_read_all_the_same(listed):
    text = "First name,Middle name,Last name,Suffix\n" + "Ann,,Lee,\n" * 400 + "John,Lee,Carter,Jr."
    assert listed(text).names()[-1] == "John Lee Carter Jr."


def test_a_column_of_names_that_is_left_out_is_named():
    told = []
    paste_list("Name\tFather Name\tAlias\nRavi Kumar\tMohan Lal\tRaju", Choices(tell=told.append))
    assert list(map(str, told)) == ["Not used: Father Name · Alias."]


def test_a_column_of_other_text_is_not_taken_for_the_spellings(listed):
    assert listed("الاسم,source\nطارق عودة,Ministry of Health").layout.spelling_columns == ()


def test_of_two_lists_side_by_side_the_chosen_one_has_its_own_columns(listed):
    [row] = listed("ID,Name,Country,ID,Name,Country\n1,Tarek Odeh,JO,2,Ana Ruiz,ES", columns=("E",)).rows()
    assert (row.name, row.identity, row.country) == ("Ana Ruiz", "2", "ES")


def test_a_few_codes_under_an_unknown_heading_are_no_nationality(listed):
    assert listed("Name,Desk\nTarek Odeh,HR\nHuda Nasser,IT").layout.country_column is None


def test_neither_nationality_nor_sex_is_an_identity(listed):
    [row] = listed("Name,Nationality,Sex,Country\nTarek Odeh,Jordan,M,Qatar").rows()
    assert (row.identity, row.country, row.sex) == ("", "JO", "m")


@pytest.mark.parametrize(
    ("heading", "cells", "sexes"),
    [
        ("Gender", "M,F,male,Female,,X,Adult - Male", "mfmf--m"),
        ("الجنس", "ذكر,أنثى,انثي,ذ,طفلة", "mffmf"),
        ("النوع", "ذكر,أنثى", "mf"),
        ("النوع", "دائم,مؤقت", "--"),
        ("Sexe", "H,F", "mf"),
        ("Sexe", "M,F,Féminin", "mff"),
        ("Sexo", "M,H,Mujer,Hombre", "fmfm"),
        ("Sexo", "M,V", "fm"),
        ("Sexo", "M,F,Masculino", "mfm"),
        ("Sexo", "M,M", "--"),
        ("Sexo", "M," * 400 + "H", "f" * 400 + "m"),
        ("Geslacht", "M,V", "mf"),
        ("Geschlecht", "m,w,d,weiblich", "mf-f"),
        ("Cinsiyeti", "E,K,Kadın,ERKEK", "mffm"),
        ("Civilité", "M.,Mme", "mf"),
        ("Title", "Mr,Mrs.,Ms,Dr", "mff-"),
        ("Pohlavi", "M,F", "mf"),
        ("Grade", "M,F", "--"),
        ("Size", "M,H", "--"),
    ],
    ids=lambda value: value[:20],
)
def test_a_column_of_sexes_is_known_by_heading_and_cells(listed, heading, cells, sexes):
    text = "\n".join([f"Name,{heading}", *(f"Andrea Rossi,{cell}" for cell in cells.split(","))])
    assert "".join(row.sex or "-" for row in listed(text).rows()) == sexes


def test_the_user_chooses_the_column_of_sexes_or_none(listed):
    text = "Name,Sex,Grade\nAndrea Rossi,M,F"
    assert [next(listed(text, sex_column=wanted).rows()).sex for wanted in (None, "Grade", "")] == ["m", "f", ""]


@pytest.mark.parametrize(
    ("heading", "cells", "codes"),
    [
        ("Staatsangehörigkeit", "deutsch,Türkei,syrisch,Österreich", "DE TR SY AT"),
        ("Nacionalidad", "España,alemán,marroquí,Española,EE.UU.", "ES DE MA ES US"),
        ("Nacionalidade", "Brasileira,português,Alemanha,angolano", "BR PT DE AO"),
        ("Uyruğu", "T.C.,Türkiye,Suriye,Iraklı,ALMANYA", "TR TR SY IQ DE"),
        ("Nationalité", "Sénégalaise,ivoirien,Brésilienne", "SN CI BR"),
    ],
)
def test_nationalities_are_read_in_the_languages_of_the_headings(listed, heading, cells, codes):
    text = "\n".join([f"Name;{heading}", *(f"Jorge Silva;{cell}" for cell in cells.split(","))])
    assert [row.country for row in listed(text).rows()] == codes.split()


@pytest.mark.parametrize(
    ("name", "cell", "spellings"),
    [
        ("Daniel", "دانييل / دانيال", ["دانييل", "دانيال"]),
        ("Daniel", "دانييل أو دانيال", ["دانييل", "دانيال"]),
        ("Daniel Smith", "دانييل سميث/دانيال سميث", ["دانييل سميث", "دانيال سميث"]),
        ("Abdul Rahman", "عبد الرحمن / عبدالرحمن", ["عبد الرحمن", "عبدالرحمن"]),
        ("Ali Abdul Rahman Omar", "علي عبد الرحمن / عبدالرحمن عمر", ["علي عبد الرحمن عمر", "علي عبدالرحمن عمر"]),
        ("Daniel Smith", "دانييل / دانيال سميث", ["دانييل سميث", "دانيال سميث"]),
        ("Dr Ahmed", "د/ أحمد", ["د/ أحمد"]),
        ("Mr Ahmed", "السيد/ أحمد", ["السيد/ أحمد"]),
        ("محمد", "Mohammed / Muhammad", ["Mohammed", "Muhammad"]),
        ("رافي بن موهان", "Ravi S/O Mohan", ["Ravi S/O Mohan"]),
        ("Daniel Smith", "دانيال / سميث", None),
        ("Daniel", "Daniel / دانيال", None),
    ],
)
def test_a_slash_in_an_approved_cell_parts_variants(listed, name, cell, spellings):
    [row] = listed(f"Name,Approved\n{name},{cell}", spelling_column="B", approved=True).rows()
    assert ([row.spelling, *row.variants] if row.approved else None) == spellings


def test_a_layout_that_the_first_release_stored_gives_the_same_rows():
    stored = """{"sheet": "", "encoding": "utf-8", "delimiter": ",", "header_row": 1, "name_columns": [0],
        "spelling_columns": [1], "approved": true, "country_column": 2, "id_columns": [2], "status_column": null,
        "reviewer_column": null, "variants_column": null, "direction": "arabic", "visual": false}"""
    text = "Name,Arabic,Nationality,Sex\nDaniel,دانييل / دانيال,GB,M\nFranÃ§ois,,,\nTotal,,,"
    assert [tuple(row) for row in NameList("", text.encode(), Layout.from_json(stored)).rows()] == [
        (2, "Daniel", "GB", "GB", "دانييل / دانيال", True, "", (), "", False),
        (3, "FranÃ§ois", "", "", "", False, "", (), "", False),
        (4, "Total", "", "", "", False, "", (), "", False),
    ]
