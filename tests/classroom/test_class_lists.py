"""Class lists, as platforms and registrars export them. All the students are made up."""

import csv
from pathlib import Path

import pytest

import xordoc
from tests.classroom.test_answer_sheets import as_csv, as_xlsx
from tests.support import DATA
from xordoc.classroom.lists.class_list import read_list

LISTS = DATA / "lists"
ANA, BO = ("Ana Ruiz", "001", "ana@example.org"), ("Bo Gil", "002", "bo@example.org")


def only(*names):
    return [(name, "", "") for name in names]


@pytest.fixture
def read(tmp_path):
    def students(data, **chosen):
        (tmp_path / "list").write_bytes(data.encode() if isinstance(data, str) else data)
        listed = read_list(tmp_path / "list", chosen)
        return [student[:3] for student in listed.students], " ".join(n.en for n in listed.notes)

    return students


BRIGHTSPACE = [
    ("Ana María Gil Peña", "200123456", "anagil@example.edu"),
    ("Beto Ruiz Soto", "200123457", "bruiz@example.edu"),
    ("Carla Díaz Mora", "200123458", "cdiaz@example.edu"),
]
EXPORTS = {
    "list-apellidos.csv": only("Ana Ruiz Gil", "Ana Paz Sol"),
    "list-canvas.csv": [("Ruiz, Ana", "1", "")],
    "list-cover.xlsx": only("Carla", "Dani"),
    "list-en.csv": [ANA, ("Beto Gil", "002", "beto@example.org")],
    "list-es.csv": [("Ruiz, Ana", *ANA[1:]), ("Gil, Beto", "002", "beto@example.org")],
    "list-moodle.csv": [("Ana Ruiz", "1", "a@example.org"), ("Ana Ruiz", "2", "b@example.org")],
    "list-tabs.xlsx": only("Ana", "Beto", "Carla", "Dani"),
    "brightspace.csv": BRIGHTSPACE,
    "brightspace-es.csv": BRIGHTSPACE,
    "groups.txt": only("Ana Gil", "Bo Li", "José Núñez", "Eva Paz"),
    "merged-header.xlsx": [("Ana Gil", "2001", ""), ("Beto Ruiz", "2002", "")],
    "merged-names.xlsx": [("Gil Ana", "2001", ""), ("Ruiz Beto", "2002", "")],
}


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_gives_its_students(read, name):
    assert read((LISTS / name).read_bytes())[0] == EXPORTS[name]


WHOLE = [
    "Nombre completo,Código del estudiante,E-mail\nAna Ruiz,001,ana@example.org\n"
    "Bo Gil,002,bo@example.org",
    "Nombre:;Redes\nCódigo del curso:;IST 12\n\nN.º;APELLIDOS;NOMBRES;Cédula;Código;Correo\n"
    "1;Ruiz;Ana;9;001;ana@example.org\n2;Gil;Bo;8;002;bo@example.org\nTotal: 2",
    "Student;Name;Email address\n001;Ana Ruiz;ana@example.org\n002;Bo Gil;bo@example.org",
    "Alumno/a\tMatrícula\tUsuario\nAna Ruiz\t001\tana@example.org\nGrupo B\n"
    "Alumno/a\tMatrícula\tUsuario\nBo Gil\t002\tbo@example.org",
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n,,,,,Manual Posting\n"
    "    Points Possible,,,,,5\nAna Ruiz,71,001,ana@example.org,S1,\n"
    'Bo Gil,72,002,bo@example.org,S1,4\n"Student, Test",73,,c0ffee,S1,',
    "First name,Last name,ID number,Institution,Department,Email address,Course total (Real)\n"
    "Ana,Ruiz,001,,,ana@example.org,-\nBo,Gil,002,,,bo@example.org,-",
    "sis login id,STUDENT,id\n,Points Possible,\nana@example.org,Ana Ruiz,001.0\n"
    "bo@example.org,Bo Gil,002",
    "Cédula;Nombre;Mail\n001;Ana Ruiz;ana@example.org\n002;Bo Gil;bo@example.org\nTotal;2\n"
    ";Firma del docente",
    "Org Defined ID,Name,Email\n#001,Ana Ruiz,ana@example.org\n#002,Bo Gil,bo@example.org",
    "001,Ana Ruiz,ana@example.org\n002,Bo Gil,bo@example.org",
    "1;001;Ana Ruiz;ana@example.org\n2;002;Bo Gil;bo@example.org",
    "Nom\tCodi\tAdreça\nAna Ruiz\t001\tana@example.org\nBo Gil\t002\tbo@example.org",
]


@pytest.mark.parametrize("text", WHOLE)
def test_names_ids_and_emails_are_found(read, text):
    assert read(text)[0] == [ANA, BO]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lista de clase, 2027\nGil, Ana\nPaz, Bo", only("Gil, Ana", "Paz, Bo")),
        ("1. Ana Ruiz\n2. Bo Gil", only("Ana Ruiz", "Bo Gil")),
        ("Student 001\nStudent 002\nGrupo 1", only("Student 001", "Student 002", "Grupo 1")),
        ("Grupo 1\nGrupo 2\nGrupo 3", only("Grupo 1", "Grupo 2", "Grupo 3")),
        ("Estudiante A\nEstudiante B", only("Estudiante A", "Estudiante B")),
        ("Zoé Lebœuf\nAna García–López", only("Zoé Lebœuf", "Ana García–López")),
        ("Ana\nRut\nNia", only("Ana", "Rut", "Nia")),
        ("RUT\n12.345-6", [("12.345-6", "12.345-6", "")]),
        ("2001\n2002", only("2001", "2002")),
        ("Ana Ruiz <ana@example.org>", [("Ana Ruiz", "", "ana@example.org")]),
        ("200100 Ana Ruiz", [("Ana Ruiz", "200100", "")]),
        ("ana@example.org", [("ana@example.org", "", "ana@example.org")]),
        ("Nombre;Código\nAna;1\nGrupo 2 - Mañana\nBo;2", [("Ana", "1", ""), ("Bo", "2", "")]),
        ("Nombre,Número de ID\nAna Ruiz,", only("Ana Ruiz")),
    ],
)
def test_a_plain_list_loses_nobody_and_gains_nobody(read, text, expected):
    assert read(text)[0] == expected


def test_the_teacher_is_told_what_was_read_and_what_was_not(read):
    header = ["Nombre", "Código", "Edad"]
    first, second = [header, ["Ana", "a1", "20"]], [header, ["Ana", "a1", "20"], ["Bo", "", "21"]]
    students, said = read(as_xlsx([["Portada"]], first, second))
    assert students == [("Ana", "a1", ""), ("Bo", "", "")]
    for part in [
        "Read 2 students from ",
        "The tab “Sheet1” was not read",
        "“Sheet2” has 1. The name comes from “Nombre”. The id comes from “Código”. “Edad” is not",
        "counted once: “Ana”",
        "no id or email: “Bo”",
    ]:
        assert part in said


UNCLEAR = {
    "names. The columns are “Nom”, “Cognom”": "Nom;Cognom\nAna;Ruiz\nBo;Gil",
    "names. The columns are “Participante”, “Grupo”": "Participante,Grupo\nAna,A\nBo,B",
    "names. The columns are “Persona”, “Código”": "Persona;Código\nAna;1",
    "--email-column": "Nombre;Correo personal;Correo institucional\nAna;a@b.org;a@c.org",
    "--id-column": "Nombre;Código;Matrícula\nAna;1;2",
    "a spreadsheet has rounded it": "Nombre;Código\nAna;1,23457E+15",
    "Ana and Bo have the same id": "Nombre;Código\nAna;1\nBo;1",
    "row 2 has more cells": "name,id\nRuiz, Ana,1",
    "accents are damaged, as in “Mar’a G—mez”": "María Gómez".encode("mac_roman"),
    "accents are damaged, as in “Mu¤oz”": "Muñoz".encode("cp850"),
    "accents are damaged, as in “C—digo”": (LISTS / "mac-roman.csv").read_bytes(),
    "accents are damaged, as in “Pe–a”": "Peña".encode("mac_roman"),
    "“Ana Gil” has no id or email": (LISTS / "first-line.txt").read_bytes(),
    "is a web page inside": "<html><table><tr><td>Ana</td></tr></table></html>",
    "several tabs": as_xlsx([["Ana"]], [["Bo"]]),
    "no students": "Nombre;Código\n",
}


@pytest.mark.parametrize("message", UNCLEAR)
def test_an_unclear_list_is_refused_with_the_cause(read, message):
    with pytest.raises(xordoc.InputError) as caught:
        read(UNCLEAR[message])
    assert message in caught.value.phrase.en


def test_options_name_the_columns(run):
    rows = [["Cognom", "Nom", "Codi", "Adreça"], ["Ruiz", "Ana", "001", "ana@example.org"]]
    Path("list.csv").write_bytes(as_csv(rows))
    deal = "exercises --students list.csv --out quiz --name-column nom --name-column Cognom"
    assert "The columns are “Cognom”, “Nom”" in run(f"{deal} --id-column Code", status=2)
    said = run(f"{deal} --id-column Codi --email-column Adreça")
    assert "Read one student" in said and "The name comes from “Nom” + “Cognom”." in said
    with Path("quiz/students.csv").open() as file:
        assert list(csv.reader(file))[1] == ["Ana Ruiz", "p01", "001", "ana@example.org"]


@pytest.mark.parametrize(
    "data",
    [
        "Grupo A\nAna\nBo\n\nGrupo B\nEva",
        "Nombre\nGrupo A\nAna\nBo\nGrupo B\nEva",
        "Grupo A\nNombre;Código\nAna;1\nBo;2\nGrupo B\nNombre;Código\nEva;3",
        "Name,Groups\nAna,Grupo A\nBo,Grupo A\nEva,Grupo B",
    ],
)
def test_the_group_reaches_the_gradebook(run, data):
    Path("list.csv").write_text(data, "utf-8")
    run("exercises --students list.csv --out quiz")
    book = csv.DictReader(run("check quiz --format csv").splitlines())
    groups = {row["student"]: row["group"] for row in book}
    assert groups == {"Ana": "Grupo A", "Bo": "Grupo A", "Eva": "Grupo B"}
