using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Player : MonoBehaviour
{
    public static Player Instance { get; private set; }
    public float moveSpeed = 5;
    public List<Weapon> weapons = new List<Weapon>();
    int selected;
    public Health Health { get; private set; }
    public Weapon Current => weapons[selected];

    void Awake()
    {
        Instance = this;
        Health = GetComponent<Health>();
    }

    void Update()
    {
        var heading = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical"));
        transform.position += heading.normalized * moveSpeed * Time.deltaTime;
        if (Input.GetKeyDown(KeyCode.Tab)) selected = (selected + 1) % weapons.Count;
        if (Input.GetButton("Fire1") && Health.IsAlive) Current.TryFire();
    }
}
