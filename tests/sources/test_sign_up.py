import pytest

from kitgen import KitError
from kitgen.sources.sign_up import read_sign_up

BOTH = ["Ada Lovelace", "Zoë O’Brien"]
SHEETS = {
    "plain.txt": "Ada Lovelace\n\nZoë O’Brien\n",
    "numbered.txt": "Sign-up for Friday\n1. Ada Lovelace\n2. Zoë O’Brien (555) 010-2030\n3.\n",
    "mail.txt": '"Ada Lovelace" <ada@example.org>\nZoë O’Brien <zoe@example.org>\n',
    "headed.txt": "Names\n- Ada Lovelace\n- Zoë O’Brien\n",
    "no-header.csv": "ada@example.org,Ada Lovelace\nzoe@example.org,Zoë O’Brien\n",
    "ticket-kind.csv": "Ada Lovelace,Player\nZoë O’Brien,Player\n",
    "form.csv": "Timestamp,Username,What's your name?,Company name\n"
    "2027/03/01 9:12,ada@example.org,Ada Lovelace,Engines\n2027/03/01 9:13,zoe@example.org,Zoë  O’Brien ,\n",
    "account-name.csv": "ID,Email,Name,Your name\n1,anonymous,,Ada Lovelace\n2,anonymous,anonymous,Zoë O’Brien\n",
    "tickets.csv": "Buyer first name,Attendee last name,Attendee first name,Attendee Status\n"
    "Bob,Lovelace,Ada,Attending\nBob,Turing,Alan,Not Attending\nBob,O’Brien,Zoë,Attending\n",
    "german.csv": "Anmeldung;;\n;;\nName;Vorname;E-Mail\nLovelace;Ada;a@example.org\nO’Brien;Zoë;z@example.org\n",
    "title.csv": "Attendees,,\nNo.,Participant,Phone\n1,Ada Lovelace,555\n2,Zoë O’Brien,556\n3,,\n,Total,2\n",
    "badge.tsv": "Full name\tName for your badge\nAugusta King\tAda Lovelace\nZoë O’Brien\t\n",
    "class.csv": "Name,Year\nAda Lovelace,Jr\nZoë O’Brien,Sr\n",
    "for-badge.csv": "Name,Company name for badge,Pronouns for name badge\nAda Lovelace,Engines,\nZoë O’Brien,,she\n",
    "wants-badge.csv": "Name,Do you need a name tag?\nAda Lovelace,Please\nZoë O’Brien,No\n",
    "same-badge.csv": "Name,Name tag\nAda Lovelace,Yes\nZoë O’Brien,same as above\n",
    "status.csv": "Name,Vaccination status,Will you be attending?\n"
    'Ada Lovelace,No,Yes\nAlan Turing,Yes,"No, sorry"\nZoë O’Brien,Yes,Yes\n',
    "twice.csv": "Name,Email\nAda Lovelace,a@example.org\nZoë O’Brien,\nADA LOVELACE,A@example.org\n",
}


def read(write, name, content):
    attendees, problems = read_sign_up(write({name: content}) / name)
    assert not any("example.org" in str(each) or each.line for each in problems)
    return [each.name for each in attendees], [each.code for each in problems if each.severity == "warning"]


@pytest.mark.parametrize("name", SHEETS)
def test_only_the_names_are_read(write, name):
    warnings = {"tickets.csv": ["names-left-out"], "status.csv": ["names-left-out"], "twice.csv": ["duplicate-name"]}
    assert read(write, name, SHEETS[name]) == (BOTH, warnings.get(name, []))


def test_a_name_in_a_plain_list_keeps_its_suffix(write):
    assert read(write, "s.csv", "Sam Lee, Jr.\nAda King, PhD\n") == (["Sam Lee, Jr.", "Ada King, PhD"], [])


def test_a_remark_after_one_name_of_a_plain_list_is_dropped_with_a_warning(write):
    names = ["Sam Lee", "Bo Ray", "Cy Fox", "Di Ng"]
    assert read(write, "s.csv", "\n".join(names).replace("Lee", "Lee,vegan")) == (names, ["names-left-out"])


def test_namesakes_with_their_own_addresses_are_two_people(write):
    sheet = "Name,Email\nSam Lee,a@example.org\nSam Lee,b@example.org\n"
    assert read(write, "s.csv", sheet) == (["Sam Lee", "Sam Lee"], ["duplicate-name"])


def test_an_address_in_place_of_a_name_is_never_taken(write):
    assert read(write, "s.csv", "Name\nAda\nzoe@example.org\n") == (["Ada"], ["names-left-out"])


@pytest.mark.parametrize(
    "sheet",
    [
        "",
        "Name\n",
        "Lovelace,Ada\nTuring,Alan\n",
        "Email,Company name\n" + "a@example.org,Engines Ltd\n" * 3,
        "Organisation,Diet\nEngines Ltd,vegan\nCity Hall,none\nBig Mill,halal\n",
        "Email,Name of medication\na@example.org,Insulin\n",
    ],
)
def test_a_sheet_whose_names_cannot_be_told_is_refused(write, sheet):
    with pytest.raises(KitError, match="no-names"):
        read(write, "s.csv", sheet)


def test_a_workbook_is_read_from_the_worksheet_that_has_names(tmp_path):
    import openpyxl

    book = openpyxl.Workbook()
    for row in (["Room", "Opens"], ["Hall", "Nine"]):
        book.active.append(row)
    sheet = book.create_sheet("Responses")
    for row in (["Surname", "Given name"], ["Lovelace", "Ada"], ["O’Brien", "Zoë"]):
        sheet.append(row)
    book.save(tmp_path / "s.xlsx")
    assert [each.name for each in read_sign_up(tmp_path / "s.xlsx")[0]] == BOTH
